/** An analysis in words, for the eye and for the ear alike. */
import { useCardText } from "../../components/cards/text";
import { cardsInWords } from "../../components/ear/hands";
import { useTableText } from "../../components/table/text";
import { language } from "../../device/settings";
import { capital, listed, signed, told } from "../../i18n";
import type { Analysis, Appraised, Board } from "../../transport/board";
import { useBoardText } from "./text";

type Action = "draw" | "take" | "discard" | "close";

/** A move's kind, and its card: the one thrown or taken. A draw has none. */
export function partsOfMove(move: string, { pile }: Pick<Board, "pile">) {
  const [action, card] = move.split(" ") as [Action, string?];
  return { action, card: action === "take" ? pile.at(-1) : card };
}

/** As it is listed, "tirar el 7 de oros", or as it is counselled, "Tira el 7 de oros". */
export function moveInWords(move: string, board: Pick<Board, "pile">, form: "moves" | "orders" = "moves") {
  const { action, card } = partsOfMove(move, board);
  const words = form === "orders" ? useBoardText.now().orders : useTableText.now().moves;
  return words[action](card ? useCardText.now().the(card) : "");
}

/** What is not certain is never rounded to a certainty. */
export function percent(share: number, decimals = 0) {
  const step = 10 ** -(decimals + 2);
  const sign = share > 0 && share < step / 2 ? "<" : share < 1 && share >= 1 - step / 2 ? ">" : "";
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const shown = sign ? Math.min(Math.max(share, step), 1 - step) : share;
  return sign + new Intl.NumberFormat(language.get(), { style: "percent", ...digits }).format(shown);
}

/** Whole numbers, unless they would show a worse move as equal to one that is as good as any. */
export function chanceOf(move: Appraised, { moves }: Analysis) {
  const good = moves.filter(({ level }) => level).map(({ chance }) => percent(chance));
  const blurred = moves.some(({ level, chance }) => !level && good.includes(percent(chance)));
  return percent(move.chance, blurred ? 1 : 0);
}

const MOST_NAMED = 2;

/** Which other moves are too close to the best to call. */
export function levelInWords({ moves }: Analysis, board: Board) {
  const t = useBoardText.now();
  const level = moves.slice(1).filter(({ level }) => level);
  if (level.length > MOST_NAMED) return t.manyLevel(level.length);
  return level.length ? t.asGood(level.map(({ move }) => moveInWords(move, board)).join(t.or)) : "";
}

export function counselInWords(analysis: Analysis, board: Board) {
  const order = moveInWords(analysis.moves[0]?.move ?? "", board, "orders");
  const barred = board.first_turn && useBoardText.now().firstTurn;
  return [`${order}.`, told(analysis.reason[language.get()]), levelInWords(analysis, board), barred]
    .filter(Boolean)
    .join(" ");
}

export function rankInWords(move: Appraised, analysis: Analysis) {
  const t = useBoardText.now();
  return move === analysis.moves[0] ? t.best : move.level ? t.level : "";
}

export const rowInWords = (move: Appraised, analysis: Analysis, board: Board) =>
  [capital(moveInWords(move.move, board)), chanceOf(move, analysis), rankInWords(move, analysis)]
    .filter(Boolean)
    .join(", ")
    .concat(".");

/** Why a move waits for no card, if it is a close or leads straight to one. */
export function settledBy(move: string, { take_closes }: Board) {
  const t = useBoardText.now();
  return move.startsWith("close") ? t.endsRound : move === "take" && take_closes ? t.closesNow : null;
}

/** What any other move waits for. */
export function prospectsOf({ move, helping, unseen, closing }: Appraised) {
  const t = useBoardText.now();
  const when = move === "draw" ? t.thisDraw : t.nextDraw;
  return { helping: t.helping(helping, unseen), closing: t.closing(when, closing ? percent(closing) : null) };
}

export function prospectsInWords(move: Appraised, board: Board) {
  const said = prospectsOf(move);
  const outs = move.outs.length ? `: ${cardsInWords(move.outs)}` : "";
  return settledBy(move.move, board) ?? `${said.helping}${outs}. ${said.closing}`;
}

/** What is known beside the hand, each with its cards. */
export function factsOf({ pile, took, table }: Board): [label: string, cards: string[]][] {
  const t = useBoardText.now();
  const beneath = table.legal_moves.includes("take") ? pile.length - 1 : pile.length;
  const facts: [string, string[]][] = [
    [t.seen, pile.slice(0, beneath)],
    ...took.map((cards, index): [string, string[]] => [t.tookBy(index + 1, table.scores.length), cards]),
  ];
  return facts.filter(([, cards]) => cards.length);
}

/** The totals, and the re-entries if any have been spent. */
export function standingsOf({ table, reentered }: Board): [label: string, figures: string][] {
  const t = useBoardText.now();
  function bySeat(figures: number[]) {
    const [own = "", ...others] = figures.map(signed);
    return t.standing(own, listed(others), others.length > 1);
  }
  const spent: [string, string][] = reentered.some(Boolean) ? [[t.reentered, bySeat(reentered)]] : [];
  return [[t.totals, bySeat(table.scores)], ...spent];
}
