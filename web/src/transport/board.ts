/** The analysis board's questions. Nothing is given here that is about another position than the one asked. */
import { useAnswer } from "./query";
import { api } from "./request";
import type { ApiError } from "./transport";
import type { Rulebook, Schemas } from "./types";

export type Board = Schemas["Board"];
export type Analysis = Schemas["Analysis"];
export type Appraised = Analysis["moves"][number];

const ask = <T>(path: string, body: object) => api<T>("POST", path, { body, host: "either" });

/** By position, so that a step back shows at once what it showed before. */
const boards = new Map<string, Board>();
const analyses = new Map<string, Analysis>();

function kept(board: Board) {
  boards.set(board.position, board);
  return board;
}

/** The fields that are given replace those parts of `position`. */
export const setUp = async (parts: object) => kept(await ask<Board>("/api/positions", parts));

/** `card` is the one drawn or, after a throw, left face up. With none, it is any. */
export const tryMove = async (position: string, move: string, card?: string) =>
  kept(await ask<Board>("/api/positions/moves", { position, move, card }));

export function useBoard(position: string | null) {
  const text = position ?? "";
  const { error } = useAnswer(text ? [text] : null, async () => {
    if (!boards.has(text)) boards.set(text, await setUp({ position }));
  });
  return { board: boards.get(text), error };
}

/** A quick answer, and then a longer one if its host can give it. */
export function useAnalysis(position: string) {
  async function further() {
    const known = analyses.get(position);
    if (known && !known.refinable) return;
    const body = { position, refined: !!known };
    const answer = await ask<Analysis>("/api/positions/analysis", body).catch((error: ApiError) =>
      known ? { ...known, refinable: false } : Promise.reject(error),
    );
    // The device may have answered in the server's place, and can do no better than the first time.
    analyses.set(position, known && !answer.refined ? { ...known, refinable: false } : answer);
  }
  const { error } = useAnswer([position], further, () => (analyses.get(position)?.refinable ? 0 : null));
  return { analysis: analyses.get(position), error };
}

/** The cards to pick from. Rules that cannot be played get the classic ones, until the position is refused. */
export function usePack(rules: object, players: number) {
  const { answer, error } = useAnswer([rules, players], () =>
    ask<Rulebook>("/api/rulebook", { rules, players }).catch((error: ApiError) =>
      error.passing ? Promise.reject(error) : ask<Rulebook>("/api/rulebook", { players }),
    ),
  );
  return { pack: answer?.pack, error };
}
