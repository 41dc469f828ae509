/** How a game stands, in words. */
import { listed } from "../../i18n";
import { type Game, playersOf } from "./games";
import { fewOf } from "./text";
import { useTurnText } from "./turnText";

/** Whom a game waits for, when that is not the player. */
export function stateOf({ open, names, lobby }: Game) {
  const t = useTurnText.now();
  const who = listed(fewOf(open?.turn.map((seat) => names[seat] ?? "") ?? []));
  if (open?.paused) return t.paused;
  return lobby ? (who ? t.awaiting(who) : t.gathering) : who ? t.turnOf(who) : t.underWay;
}

/** With whom, or who asks. */
export function companyOf(game: Game) {
  const { open, names } = game;
  return open?.invited ? useTurnText.now().challenges(names[open.host ?? 0] ?? "") : playersOf(game);
}

export function outcomeOf({ winner, names, seat = -1, placings, void: isVoid }: Game) {
  const t = useTurnText.now();
  const isOwn = placings ? placings[seat] === 1 : winner === names[seat];
  return isVoid ? t.void : winner && (isOwn ? t.youWon : t.won(winner));
}
