import { useCoachText } from "../../components/coach/text";
import { Button, LinkButton } from "../../components/controls/Button";
import { Select } from "../../components/controls/fields";
import { ShowDown } from "../../components/score/ShowDown";
import { nameUnlessOwn } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { OpenTable } from "./OpenTable";
import type { Mark } from "./places";
import { Slip } from "./Slip";
import { isLast, type Moment } from "./telling";
import { useReviewText } from "./text";

interface Props {
  moment: Moment;
  names: string[];
  /** The slip that led to this frame. */
  mark?: Mark;
  /** By seat. */
  chances?: number[];
  /** The link to the board, and whose turn it opens unless there is a slip. */
  board: string | null;
  decider: number | null;
  onEyes(eyes: number | null): void;
  onTry(mark: Mark): void;
}

/** The table at one step, and what was wrong with the move that led to it. */
export function Stage({ moment, names, mark, chances, board, decider, onEyes, onTry }: Props) {
  const [t, table, coach] = [useReviewText(), useTableText(), useCoachText()];
  const { view, replay, step, eyes } = moment;
  const frame = replay.frames[step];
  const over = isLast(moment);
  return (
    <>
      <h2>
        {table.round(replay.round, view.round)}
        {mark && ` · ${t.slipOf(nameUnlessOwn(view, mark.seat))}`}
      </h2>
      {mark && (
        <Slip mark={mark} names={names} own={mark.seat === view.seat}>
          <Button look="primary" onClick={() => onTry(mark)}>
            {coach.tryAgain}
          </Button>
          {board && <LinkButton href={board}>{coach.askMaster}</LinkButton>}
        </Slip>
      )}
      {over && replay.result ? (
        <section class="paper scored" aria-label={table.hands}>
          <ShowDown result={replay.result} names={names} row={view.sheet[replay.round - 1]} own={view.seat} />
        </section>
      ) : (
        frame && <OpenTable {...{ replay, frame, names, eyes, chances }} own={view.seat} />
      )}
      <div class="row stage-tools">
        <Select<number | null>
          label={t.cardsShown}
          value={eyes}
          options={[
            [null, t.everyone],
            ...names.map((_, seat): [number, string] => [seat, t.only(nameUnlessOwn(view, seat))]),
          ]}
          onChange={onEyes}
        />
        {!mark && board && (
          <LinkButton href={board}>
            {coach.askMaster} <small>{over ? t.lastMove : t.turnOf(nameUnlessOwn(view, decider))}</small>
          </LinkButton>
        )}
      </div>
    </>
  );
}
