import type { RulesView } from "../transport/types";
import { commitmentTo, shuffles } from "./shuffle";
import type { Witnessed } from "./witness";

type GameEvent =
  | { type: "dealer"; draws: { seat: number; card: string }[]; dealer: number }
  | { type: "deal"; dealer: number; cut: number; deck: string[] }
  | { type: "move"; seat: number; move: string }
  | { type: "reshuffle"; stock: string[] }
  | { type: "score"; hands: { seat: number }[] }
  | { type: "resign"; seat: number };

/** docs/records.md */
export interface GameRecord {
  players: unknown[];
  rules: RulesView;
  commitment: string;
  secret: string;
  contributions: string[];
  events: GameEvent[];
}

/** "witnessed" needs the hash and this browser's own value from before the deal; "consistent" has neither. */
export type Verdict = "witnessed" | "consistent" | "secret" | "contribution" | "cards";

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** `stillIn` are the seats that were playing at the end: a last round that was cut short does not name them. */
export function check(record: GameRecord, stillIn: number[], seat: number | null, seen?: Witnessed): Verdict {
  if (commitmentTo(record.secret) !== (seen?.commitment ?? record.commitment)) return "secret";
  if (!cardsFollow(record, stillIn, seat, seen?.hands ?? {})) return "cards";
  if (seat === null || !seen?.contribution) return "consistent";
  // A value that arrived after the start was never taken; one that the table took must be in the record.
  if (record.contributions.includes(seen.contribution)) return "witnessed";
  return seen.taken ? "contribution" : "consistent";
}

/** Whether each shuffle is the one due, and deals the hands that were shown, to whichever seats this browser held. */
function cardsFollow(record: GameRecord, stillIn: number[], own: number | null, seen: Witnessed["hands"]) {
  const players = record.players.length;
  const due = shuffles(record.secret, record.contributions, record.rules, players);
  const [draw, ...events] = record.events;
  if (draw?.type !== "dealer" || !same({ draws: draw.draws, dealer: draw.dealer }, due.dealer()))
    return false;

  const deals = events.flatMap((deal, at) => (deal.type === "deal" ? [{ ...deal, at }] : []));
  if (Object.keys(seen).some((round) => Number(round) > deals.length)) return false;
  return deals.every(({ dealer, cut, deck, at }, index) => {
    const round = index + 1;
    const seat = seen[round]?.seat ?? own;
    if (!same({ cut, deck }, due.deal(round))) return false;
    const played = events.slice(at + 1, deals[round]?.at);
    const end = played.findIndex(({ type }) => type === "score");
    const steps = end < 0 ? played : played.slice(0, end);
    const score = played[end];
    const order = [
      ...(score?.type === "score" ? score.hands.map((hand) => hand.seat) : stillIn),
      ...steps.flatMap((step) => (step.type === "resign" ? [step.seat] : [])),
    ].sort((a, b) => ((a + players - dealer - 1) % players) - ((b + players - dealer - 1) % players));

    const dealt = 7 * order.length;
    const hand = deck.slice(0, dealt).filter((_, place) => order[place % order.length] === seat);
    const pile = deck.slice(dealt, dealt + 1);
    let stock = deck.slice(dealt + 1);
    let reshuffles = 0;
    // The first step of a round is the card turned up.
    const asShown = (count: number) =>
      seat === null || seen[round]?.steps !== count || same([...hand].sort(), [...seen[round].cards].sort());
    return (
      asShown(1) &&
      steps.every((step, number) => {
        if (step.type === "reshuffle") {
          stock = due.reshuffle(round, ++reshuffles, pile.splice(0, pile.length - 1));
          if (!same(step.stock, stock)) return false;
        } else if (step.type === "move") {
          const [action, thrown] = step.move.split(" ");
          const drawn = action === "draw" ? stock.shift() : action === "take" ? pile.pop() : undefined;
          if (thrown && action === "discard") pile.push(thrown);
          if (step.seat === seat && drawn) hand.push(drawn);
          if (step.seat === seat && thrown) hand.splice(hand.indexOf(thrown), 1);
        }
        return asShown(number + 2);
      })
    );
  });
}
