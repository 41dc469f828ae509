import type { SlipReport } from "../../components/coach/slips";
import { answer } from "../../components/ear/announce";
import { handInWords } from "../../components/ear/hands";
import { refuse, useKeys } from "../../components/ear/keys";
import { navigate } from "../../navigation";
import type { Review, TableView } from "../../transport/types";
import { replayLink } from "./finished";
import { accountInWords, chancesInWords, useSlipInWords, verdict } from "./reading";
import { slipKey } from "./Slip";
import { totalsInWords } from "./telling";
import { useReviewText } from "./text";

interface Props {
  view: TableView;
  review: Review;
  labels: string[];
  /** Whose slips are listed, and the one that the reader is at. */
  seat: number;
  place?: string;
  onMove(seat: number, slip?: string): void;
  onTry(slip: SlipReport): void;
}

/** Reads a review, and goes through a player's slips one by one. */
export function ReviewKeys({ view, review, labels, seat, place, onMove, onTry }: Props) {
  const t = useReviewText();
  const { keys, heard } = t;
  const slipInWords = useSlipInWords();
  const player = review.players[seat];
  const slips = [...(player?.costliest ?? []), ...(player?.further ?? [])];
  const at = slips.findIndex((slip) => slipKey(slip) === place);
  const none = typeof player?.accuracy === "number" ? t.faultless : t.tooFew;

  function step(to: number) {
    const slip = slips[to];
    if (!slip) return refuse(slips.length ? heard.noMore : none);
    onMove(seat, slipKey(slip));
    answer(`${heard.slip(to + 1, slips.length)} ${slipInWords(slip)}`);
  }
  function choose(digit: string) {
    const other = Number(digit) - 1;
    const chosen = review.players[other];
    if (!chosen) return refuse(heard.seats(labels.length));
    onMove(other);
    answer(accountInWords(labels[other] ?? "", chosen));
  }
  const withSlip = (act: (slip: SlipReport) => void) => () => {
    const slip = slips[at];
    return slip ? act(slip) : refuse(slips.length ? heard.firstGoOn : none);
  };
  const accounts = () => review.players.map((each, seat) => accountInWords(labels[seat] ?? "", each));
  useKeys([
    { ...keys.accounts, reads: true, press: () => answer([verdict(view, review), ...accounts()].join(" ")) },
    {
      ...keys.chances,
      reads: true,
      press: () => answer(`${t.chances}. ${chancesInWords(review.chances, labels).join(" ")}`),
    },
    { ...keys.totals, reads: true, press: () => answer(totalsInWords(view, view.scores)) },
    {
      ...keys.slipHand,
      reads: true,
      press: withSlip(({ groups, loose }) => answer(handInWords(groups, loose))),
    },
    { ...keys.onward, press: () => step(at + 1) },
    { key: "k", does: keys.nextSlip, press: () => step(at + 1) },
    { key: "j", does: keys.previousSlip, press: () => step(at - 1) },
    { ...keys.tryAgain, press: withSlip(onTry) },
    { ...keys.seeIt, press: withSlip((slip) => navigate(replayLink(view.table, slip))) },
    { key: [..."12345678"], written: `1–${labels.length}`, does: keys.player, press: choose },
  ]);
  return null;
}
