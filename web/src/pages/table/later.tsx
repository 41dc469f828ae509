/** The parts of a table that a first game against bots does not need at once, and so does not wait for. */
import { useRef } from "preact/hooks";
import { later } from "../../components/controls/later";
import { useLasted } from "../../components/controls/useLasted";
import { keyed } from "../../components/table/focus";
import { screenReader, speaksAloud } from "../../device/settings";

export const Holder = later(async () => (await import("./Holder")).Holder);
export const Lobby = later(async () => (await import("./lobby/Lobby")).Lobby);
export const Visitors = later(async () => (await import("./Visitors")).Visitors);
export const BackAtSeat = later(async () => (await import("./Borrower")).BackAtSeat);
export const StillBorrowed = later(async () => (await import("./Borrower")).StillBorrowed);
export const NotMe = later(async () => (await import("./Borrower")).NotMe);
export const AlreadySeated = later(async () => (await import("./Holder")).AlreadySeated);
export const NextStage = later(async () => (await import("./tournament")).NextStage);
export const SharedPhone = later(async () => (await import("./SharedPhone")).SharedPhone);

export const GameByEar = later(async () => (await import("./GameByEar")).GameByEar);
export const GameOver = later(async () => (await import("./GameOver")).GameOver);
export const Afterwards = later(async () => (await import("./Afterwards")).Afterwards);
export const LookingBack = later(async () => (await import("./Afterwards")).LookingBack);
export const TableRules = later(async () => (await import("./lobby/dialogs")).TableRules);
export const RenameDialog = later(async () => (await import("./lobby/dialogs")).RenameDialog);
export const Share = later(async () => (await import("../../components/controls/Share")).Share);
export const Pairing = later(async () => (await import("../../components/controls/Pairing")).Pairing);
export const PhraseDialog = later(async () => (await import("./PhraseDialog")).PhraseDialog);
export const RoundMoves = later(async () => (await import("../../components/table/RoundMoves")).RoundMoves);

const HEAD_START_MS = 4000;

/** Fetches these while the game is played, so that they open with no network. Gives the function that calls that off. */
export function preloadSoon() {
  const timer = setTimeout(() => {
    for (const part of [GameOver, Afterwards, PhraseDialog, RoundMoves, TableRules, Share])
      void part.preload();
  }, HEAD_START_MS);
  return () => clearTimeout(timer);
}

/** Playing by ear comes with those, or at once for someone who has shown that they use it. */
export function useKeysWanted(online: boolean) {
  const signs = [useLasted(online, HEAD_START_MS), keyed.use(), screenReader.use(), speaksAloud.use()];
  const wanted = useRef(false);
  wanted.current ||= online && signs.includes(true);
  return wanted.current;
}
