import "./layout/byEar.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { screenReader, singleKeys, speaksAloud } from "../../device/settings";
import { Button, type ButtonProps } from "../controls/Button";
import { useChange } from "../controls/useChange";
import { KeyList, pressAfresh } from "./KeyList";
import { listing, useAllKeys } from "./keys";
import { useEarText } from "./text";

/**
 * A screen's keys for those who cannot simply press them. At first it is one button, out of sight until it has the
 * focus, and then a row that covers nothing. `children`, such as a box to type in, join the rest.
 */
export function ByEar({ children }: { children?: ComponentChildren }) {
  const t = useEarText();
  const [on, keyed, listed, keys] = [screenReader.use(), singleKeys.use(), listing.use(), useAllKeys()];
  const section = useRef<HTMLElement>(null);
  useChange(on, () => section.current?.querySelector<HTMLElement>(".key-place, button")?.focus());
  useEffect(() => () => listing.set(false), []);
  return (
    <>
      <section ref={section} class="by-ear" data-on={on} aria-label={t.byEar}>
        {on && (
          <>
            <h2 class="unseen">{t.byEar}</h2>
            {keyed && (
              // In browse mode a screen reader keeps letters for itself. It passes them on inside an application,
              // and Orca on a button that opens something.
              <div role="application" aria-label={t.keyPlace}>
                <Button class="key-place" aria-haspopup="dialog" onClick={() => listing.set(true)}>
                  {t.keyPlace}
                  <span class="unseen">. {t.keyPlaceNote}</span>
                </Button>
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
            {!keyed && <Button onClick={() => listing.set(true)}>{t.listTitle}</Button>}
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
