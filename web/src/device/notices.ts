import * as v from "valibot";
import { storedById } from "./collections";
import { listOf } from "./shapes";

export const KINDS = ["turn", "end", "club", "tournament", "chat"] as const;

const CHOICES = v.object({
  on: v.boolean(),
  kinds: listOf(v.picklist(KINDS)),
  /** Whether they may sound at night. */
  loud: v.boolean(),
  /** How often they have been turned on. Each time is a new try. */
  tries: v.number(),
  /** Whether the server may hold a subscription of theirs. */
  known: v.boolean(),
});
export type Choices = v.InferOutput<typeof CHOICES>;

/** By player, what each of this device's people wants to be told. Whoever is here has answered the offer. */
export const noticeChoices = storedById("notices", CHOICES);
