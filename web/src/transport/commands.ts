import { api } from "./request";
import type { Schemas } from "./types";

/** What some typed or dictated words mean at a table. */
export const readCommand = (
  text: string,
  { hand, top_discard, drawn }: { hand: string[]; top_discard: string | null; drawn?: string | null },
) =>
  api<Schemas["Command"]>("POST", "/api/referee/command", {
    body: { text, hand: hand.join(" "), top: top_discard ?? "", drawn: drawn ?? "" },
    host: "either",
  });
