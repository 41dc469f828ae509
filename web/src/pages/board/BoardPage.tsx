import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links, ROUTES } from "../../addresses";
import { OnBack } from "../../components/controls/dismiss";
import { Loading } from "../../components/controls/Notice";
import { useFocusKept } from "../../components/ear/place";
import { useTyped } from "../../components/picker/Picker";
import { houseRules } from "../../device/houseRules";
import { shown, thisVisit, useAddress, useOpeningQuery } from "../../navigation";
import { type Board, useBoard } from "../../transport/board";
import { Answer } from "./Answer";
import { Entering, TYPED_HAND } from "./Entering";
import { blankEntry, entryOf } from "./entry";
import { positionOf, useLine } from "./line";

/** A link from the board to the board starts afresh. It stays as it is while another page is being fetched. */
export default function BoardPage() {
  const visit = useRef(thisVisit());
  if (shown.use().place.split("?")[0] === ROUTES.board) visit.current = thisVisit();
  return <Visit key={visit.current} />;
}

function Visit() {
  const [line, change] = useLine(new URLSearchParams(useOpeningQuery()).get("p")?.trim() || null);
  const { start, tried, entry, changing, blank, linked } = line;
  const position = positionOf(line);
  const { board, error } = useBoard(position);
  const [refused, setRefused] = useState<string>();
  const entering = !position || changing;
  const { back } = useLocation();
  const [, type] = useTyped(TYPED_HAND);
  useAddress(links.board(board?.position ?? position ?? undefined));
  useFocusKept(".counsel h2", "h1");
  // A link that cannot be is left where it can be mended.
  useEffect(() => {
    if (error?.status !== 422 || !position) return;
    type(position);
    setRefused(error.message);
    change({ start: null, tried: [], blank: true });
  }, [error]);
  const drawn = useRef(false);
  useLayoutEffect(() => {
    if (drawn.current) scrollTo(0, 0);
    drawn.current = true;
  }, [position, entering]);

  const undoTo = (count: number) => change({ tried: tried.slice(0, count) });
  function begin(made: Board) {
    setRefused(undefined);
    change({ start: made.position, tried: [], entry: entryOf(made), changing: false });
  }
  function content() {
    if (entering) {
      return (
        <Entering
          entry={entry ?? blankEntry(houseRules.get() ?? {})}
          refused={refused}
          onChange={(entry) => change({ entry })}
          onCancel={changing && board ? () => change({ changing: false, entry: entryOf(board) }) : undefined}
          onSetUp={begin}
        />
      );
    }
    if (!board) return <Loading online={!error} />;
    return (
      <Answer
        key={board.position}
        board={board}
        last={tried.at(-1)}
        onTried={(step) => change({ tried: [...tried, step] })}
        onUndo={() => undoTo(tried.length - 1)}
        onSetUp={begin}
        onLeave={linked && !blank ? back : undefined}
        // Changes that Back put aside are still there.
        onChange={() =>
          change({ changing: true, entry: entry?.from === board.position ? entry : entryOf(board) })
        }
      />
    );
  }
  return (
    <>
      {blank && start && <OnBack onBack={() => change({ start: null, tried: [], changing: false })} />}
      {tried.map((_, count) => (
        <OnBack key={count} onBack={() => undoTo(count)} />
      ))}
      {changing && <OnBack onBack={() => change({ changing: false })} />}
      {content()}
    </>
  );
}
