import { type FunctionComponent, h } from "preact";
import { useMemo, useRef } from "preact/hooks";

type Handler = (...given: unknown[]) => unknown;

/**
 * A part of the table that is drawn again only when what it `shows` changes, or a handler comes or goes: Preact skips
 * a node that it has seen before. The handlers that it calls are always the latest.
 */
export function useSteady<P extends object>(Part: FunctionComponent<P>, props: P, shows: unknown[]) {
  const latest = useRef({} as Record<string, Handler | undefined>);
  latest.current = props as Record<string, Handler>;
  const handled = Object.keys(props).filter((name) => typeof latest.current[name] === "function");
  return useMemo(() => {
    const handlers = handled.map((name): [string, Handler] => [
      name,
      (...given) => latest.current[name]?.(...given),
    ]);
    return h(Part, { ...props, ...Object.fromEntries(handlers) });
  }, [...shows, ...handled]);
}
