import { useLayoutEffect, useRef } from "preact/hooks";
import { CardIndex } from "../../components/cards/CardIndex";
import { Select } from "../../components/controls/fields";
import { shortNames } from "../../components/score/names";
import { useTableText } from "../../components/table/text";
import { gradeOf, type Mark, type Place } from "./places";
import { type ListedMove, type Moment, turnsListed } from "./telling";
import { useReviewText } from "./text";

interface Props {
  moment: Moment;
  names: string[];
  marks: Mark[];
  /** The round that was asked for, which may still be on its way. */
  chosen: number;
  onRound(round: number): void;
  onGo(place: Place): void;
}

/** The round's moves, a turn to a line, with the graded ones marked. */
export function Moves({ moment, names, marks, chosen, onRound, onGo }: Props) {
  const t = useReviewText();
  const table = useTableText();
  const { view, replay, step: present } = moment;
  const { round } = replay;
  const short = shortNames(names);
  const grades = new Map(
    marks.filter((mark) => mark.round === round).map((mark) => [mark.step, gradeOf(mark)]),
  );
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, and not under a finger that has just chosen a line in it.
  useLayoutEffect(() => {
    const [frame, line] = [list.current, list.current?.querySelector("[aria-current]")?.closest("li")];
    if (!frame || !line) return;
    const [above, room] = [line.offsetTop - frame.scrollTop, frame.clientHeight - line.offsetHeight];
    if (above < 0 || above > room) frame.scrollTop = line.offsetTop - room / 2;
  }, [round, present]);

  const going = (step: number) => ({
    "aria-current": step === present ? ("step" as const) : undefined,
    "data-step": step,
    onClick: () => onGo({ round, step }),
  });
  function move({ step, seat, action, card }: ListedMove) {
    const grade = grades.get(step);
    const own = seat === view.seat;
    return (
      <button key={step} type="button" data-grade={grade} {...going(step)}>
        <span>
          {!own && <span class="unseen">{names[seat]} </span>}
          {t.listed[action][Number(own)]} {card && <CardIndex card={card} />}
        </span>{" "}
        {grade && <small>{t.grades[grade]}</small>}
      </button>
    );
  }
  return (
    <section class="paper moves">
      <div class="moves-head">
        <h2>{t.moves}</h2>
        <Select
          label={t.round}
          value={chosen}
          options={Array.from({ length: view.round }, (_, past) => [
            past + 1,
            table.round(past + 1, view.round),
          ])}
          onChange={onRound}
        />
      </div>
      <ol ref={list} class="plain-list">
        <li>
          <button type="button" class="the-deal" {...going(0)}>
            {t.deal}
          </button>
        </li>
        {turnsListed(moment).map((turn) => (
          <li key={turn[0].step}>
            <b aria-hidden="true">{turn[0].seat === view.seat ? table.you : short[turn[0].seat]}</b>
            {turn.map(move)}
          </li>
        ))}
      </ol>
    </section>
  );
}
