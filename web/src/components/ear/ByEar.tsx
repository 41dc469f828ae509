import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { screenReader, singleKeys, speaksAloud } from "../../device/settings";
import { Button, type ButtonProps } from "../controls/Button";
import { useChange } from "../controls/useChange";
import { KeyList, pressAfresh } from "./KeyList";
import { listing, useAllKeys } from "./keys";
import { useEarText } from "./text";

/**
 * A screen's keys for those who cannot simply press them, out of sight until it has the focus. At first it is one
 * button. `children`, such as a box to type in, join the rest.
 */
export function ByEar({ children }: { children?: ComponentChildren }) {
  const t = useEarText();
  const [on, keyed, listed, keys] = [screenReader.use(), singleKeys.use(), listing.use(), useAllKeys()];
  const note = useId();
  const section = useRef<HTMLElement>(null);
  useChange(on, () => section.current?.querySelector<HTMLElement>(".key-place, button")?.focus());
  useEffect(() => () => listing.set(false), []);
  return (
    <>
      <section ref={section} class="by-ear" aria-label={t.byEar}>
        {on && (
          <>
            <h2>{t.byEar}</h2>
            {keyed && (
              // In browse mode NVDA and JAWS keep letters for themselves. In an application they pass them on.
              <div
                class="key-place"
                role="application"
                // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys
                tabIndex={0}
                aria-label={t.keyPlace}
                aria-describedby={note}
              >
                <span id={note}>{t.keyPlaceNote}</span>
              </div>
            )}
            {children}
            {keys
              .filter(({ reads, key }) => reads && key !== "x")
              .map((key) => (
                <Button key={key.does} onClick={() => pressAfresh(key)}>
                  {key.does}
                </Button>
              ))}
            <Button onClick={() => listing.set(true)}>{t.listTitle}</Button>
          </>
        )}
        <Button key="switch" onClick={() => screenReader.set(!on)}>
          {on ? t.turnOff : t.turnOn}
        </Button>
      </section>
      {listed && <KeyList>{children}</KeyList>}
    </>
  );
}

/** Opens the list of questions. It is there only while the device speaks. */
export function AskButton(button: ButtonProps) {
  const t = useEarText();
  return (
    speaksAloud.use() && (
      <Button icon="sound" onClick={() => listing.set(true)} {...button}>
        {t.ask}
      </Button>
    )
  );
}
