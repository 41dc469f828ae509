import { useMemo, useRef, useState } from "preact/hooks";
import { Puzzle } from "../../components/coach/Puzzle";
import type { Notebook, NoteOf } from "../../device/notebook";
import { readCommand } from "../../transport/commands";
import { noteTry, unsolved } from "../../transport/progress/mistakes";
import { puzzleOf } from "../../transport/progress/puzzle";
import { useProgressText } from "./text";

/** Each unsolved mistake once. Only a first try counts: one that is missed is there again next time. */
export function Solving({ whose, book, onLeave }: { whose: string; book: Notebook; onLeave(): void }) {
  const t = useProgressText();
  const [[note, ...rest], setQueue] = useState(() => unsolved(book));
  const puzzle = useMemo(() => note && puzzleOf(note), [note]);
  const tried = useRef<NoteOf<"mistake"> | null>(null);
  if (!note || !puzzle) return null;

  const { position, slip } = puzzle;
  const players = position.players.map((player, seat) => ({
    ...player,
    name: player.name || (seat === position.seat ? t.you : t.player),
  }));
  return (
    <Puzzle
      key={note.id}
      position={{ ...position, players }}
      slip={slip}
      onward={rest.length ? t.next : t.done}
      onOnward={() => (rest.length ? setQueue(rest) : onLeave())}
      onLeave={onLeave}
      read={readCommand}
      onTried={(right) => {
        if (tried.current !== note) void noteTry(whose, note, right);
        tried.current = note;
      }}
    />
  );
}
