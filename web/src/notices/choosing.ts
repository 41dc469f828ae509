/** A person's choice of notices. It is only stored here: `transport/push.ts` takes it to the server. */
import { type Choices, KINDS, noticeChoices } from "../device/notices";
import { inMemory } from "../device/store";

export const AT_FIRST: Choices = {
  on: false,
  kinds: KINDS.filter((kind) => kind !== "chat"),
  loud: false,
  tries: 0,
  known: false,
};

export const choose = (player: string, change: Partial<Choices>) =>
  noticeChoices.put(player, { ...AT_FIRST, ...noticeChoices.get(player), ...change });

/** Only from a tap, since it puts the browser's question. Any answer but yes leaves them off. */
export async function turnOn(player: string) {
  const answer = await Notification.requestPermission();
  choose(player, { on: answer === "granted", tries: (noticeChoices.get(player)?.tries ?? 0) + 1 });
}

/** How it went: the server has it, it waits for the network, the browser gave no subscription, or it was refused. */
export type Outcome = "saved" | "waiting" | "unserved" | "refused";

/** Of the last choices that this page tried to send. */
export const lastTry = inMemory<{ player: string; tries: number; outcome: Outcome } | null>(null);

/** Null while they are off, or on their way. */
export function useOutcome(player: string) {
  const [last, choices] = [lastTry.use(), noticeChoices.use()[player]];
  return choices?.on && last?.player === player && last.tries === choices.tries ? last.outcome : null;
}
