import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { moveFocus } from "../ear/place";
import { Mute } from "./Mute";

/** The buttons at the two ends of the bar. Whatever is laid over the table keeps them where they were. */
export const BarButtons = createContext<{ start?: ComponentChildren; end?: ComponentChildren }>({});

interface Props {
  festive?: boolean;
  /** No more sounds are to come, so there is nothing to mute. */
  silent?: boolean;
}

export function Bar({ festive, silent, children }: Props & { children: ComponentChildren }) {
  const { start, end } = useContext(BarButtons);
  return (
    <div class="table-bar" data-festive={festive}>
      <div class="bar-start">
        {start}
        {!silent && <Mute />}
      </div>
      {children}
      <div class="bar-end">{end}</div>
    </div>
  );
}

type HeadingProps = Props & { over?: string; announced?: boolean; children: string };

/** The bar of what is laid over the table. Unless its words are `announced`, it takes the focus when they change. */
export function Heading({ over, announced, children, ...bar }: HeadingProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (announced || moveFocus(heading.current)), [children]);
  return (
    <Bar {...bar}>
      <h1 ref={heading} tabIndex={announced ? undefined : -1}>
        <small>{over}</small> {children}
      </h1>
    </Bar>
  );
}
