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
  return `${order}. ${told(analysis.reason[language.get()])} ${levelInWords(analysis, board)}`.trim();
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

/** What a move waits for. A close waits for nothing. */
export function prospectsOf({ move, helping, unseen, closing }: Appraised) {
  const t = useBoardText.now();
  if (move.startsWith("close")) return null;
  const when = move === "draw" ? t.thisDraw : t.nextDraw;
  return { helping: t.helping(helping, unseen), closing: t.closing(when, closing ? percent(closing) : null) };
}

export function prospectsInWords(move: Appraised) {
  const said = prospectsOf(move);
  if (!said) return useBoardText.now().endsRound;
  return `${said.helping}${move.outs.length ? `: ${cardsInWords(move.outs)}` : ""}. ${said.closing}`;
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

export function totalsInWords({ table: { scores } }: Board) {
  const t = useBoardText.now();
  const [own = "", ...others] = scores.map(signed);
  return t.standing(own, listed(others), others.length > 1);
}
