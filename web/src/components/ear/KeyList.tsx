import type { ComponentChildren } from "preact";
import { singleKeys } from "../../device/settings";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { KeysSwitch } from "./EarSettings";
import { allKeys, type Key, labelOf, listing, pressKey, useAllKeys } from "./keys";
import { useEarText } from "./text";

/** The screen may have moved on since the button was drawn. */
export function pressAfresh({ key }: Key) {
  const found = allKeys().find((other) => other.key === key);
  if (found) pressKey(found, "");
}

/** Every key of the screen. Each is also a large button, so this is how a phone asks. */
export function KeyList({ children }: { children?: ComponentChildren }) {
  const t = useEarText();
  const keyed = singleKeys.use();
  const keys = useAllKeys().filter(({ written }) => written !== "?");
  const close = () => listing.set(false);
  function row(entry: Key) {
    const { key, does, reads, stays } = entry;
    const label = (
      <>
        <span>{does}</span>{" "}
        {keyed && (
          <kbd>
            <span class="unseen">{t.key} </span>
            {labelOf(entry)}
          </kbd>
        )}
      </>
    );
    if (Array.isArray(key))
      return (
        keyed && (
          <li key={does} class="key-only">
            {label}
          </li>
        )
      );
    function press() {
      if (!reads && !stays) close();
      pressAfresh(entry);
    }
    return (
      <li key={does}>
        <Button big look={entry === keys.find(({ reads }) => reads) ? "primary" : undefined} onClick={press}>
          {label}
        </Button>
      </li>
    );
  }
  return (
    <Dialog title={t.listTitle} onClose={close}>
      <ul class="key-list plain-list stack tight">
        {keys.filter(({ reads }) => reads).map(row)}
        {keys.filter(({ reads }) => !reads).map(row)}
      </ul>
      {children}
      <KeysSwitch />
    </Dialog>
  );
}
