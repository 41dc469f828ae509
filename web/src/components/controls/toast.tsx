import { inMemory } from "../../device/store";
import { announce, useAnnounced } from "../ear/announce";

const message = inMemory("");
let timer = 0;

/** Shows a line for a few seconds, and announces it, or `heard` in its place. */
export function toast(text: string, heard = text, aloud = heard) {
  message.set(text);
  announce(heard, aloud);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(""), 3000 + 50 * text.length);
}

export const toastError = (error: unknown) => toast((error as Error).message);

/** `lasting` is shown whenever nothing else is. */
export function Toasts({ lasting }: { lasting?: string | null }) {
  const text = message.use() || lasting;
  useAnnounced(lasting);
  return (
    <div class="toasts" aria-hidden="true">
      {text && <p class="toast">{text}</p>}
    </div>
  );
}
