import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Choices, type Editing, Input, Problem } from "../../components/controls/fields";
import type { Schemas } from "../../transport/types";
import { type Edits, edited, rowsOf } from "./edits";
import { useListText } from "./listText";
import { useNewText } from "./newText";

type Plan = Schemas["TournamentPlan"];
/** More rows than this scroll in a frame, so that the rest of the form stays near. */
const LONG = 12;

/** `read` has the lines of the pasted text, and `plan` judges the names as they have been edited. */
export function NamesAsRead({ read, plan, value, onChange }: Editing<Edits> & { read: Plan; plan?: Plan }) {
  const [t, form] = [useListText(), useNewText()];
  const rows = rowsOf(read.lines, value);
  const playing = rows.filter(({ taken }) => taken);
  const leftOut = rows.filter(({ taken, pasted }) => !taken && /\p{L}|\d{4}/u.test(pasted));
  const unfit = playing.map(({ name }) => name.trim()).filter((name) => plan?.unfit.includes(name));
  return (
    <>
      {read.doubts.map((doubt) => (
        <Question
          key={doubt.id}
          doubt={doubt}
          value={value.answers[doubt.id]}
          onChange={(answer = doubt.chosen) =>
            onChange({ ...value, answers: { ...value.answers, [doubt.id]: answer } })
          }
        />
      ))}
      <div class="as-read">
        <Rows
          title={t.playing(playing.filter(({ name }) => name.trim()).length)}
          note={playing.length ? t.correct : ""}
          count={playing.length}
        >
          {playing.map((row, at) => (
            <li
              key={row.key}
              class="as-read-name"
              data-field={unfit.includes(row.name.trim()) ? "entrants" : undefined}
            >
              <span aria-hidden="true">{at + 1}</span>
              <Input
                aria-label={t.name(at + 1)}
                aria-invalid={unfit.includes(row.name.trim())}
                spellcheck={false}
                enterKeyHint="done"
                value={row.name}
                onChange={(name) => onChange(edited(value, row, { name }))}
                onKeyDown={finishOnEnter}
              />
              <Button
                look="quiet"
                icon="close"
                aria-label={t.remove(row.name)}
                onClick={() => onChange(edited(value, row, { taken: false }))}
              />
            </li>
          ))}
        </Rows>
        {leftOut.length > 0 && (
          <Rows title={t.leftOut(leftOut.length)} note={t.putBackNote} count={leftOut.length}>
            {leftOut.map((row) => (
              <li key={row.key}>
                <Button
                  class="as-read-line"
                  icon="plus"
                  aria-label={`${t.putBack}: ${row.pasted}`}
                  onClick={() => onChange(edited(value, row, { taken: true, name: row.name || row.pasted }))}
                >
                  <span>{row.pasted}</span>
                </Button>
              </li>
            ))}
          </Rows>
        )}
      </div>
      {!!plan?.repeated.length && <p class="note">{form.repeated(plan.repeated)}</p>}
      <Problem>{unfit.length ? form.unfit(unfit) : null}</Problem>
    </>
  );
}

/** Enter would otherwise create the tournament. */
function finishOnEnter(event: KeyboardEvent) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).blur();
}

function Rows(props: { title: string; note: string; count: number; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="field" aria-labelledby={id}>
      <span id={id}>{props.title}</span>
      <small class="soft">{props.note}</small>
      <ul data-long={props.count > LONG}>{props.children}</ul>
    </section>
  );
}

function Question({ doubt, value, onChange }: Editing<number | undefined> & { doubt: Schemas["Doubt"] }) {
  const t = useListText();
  const { kind, about, readings } = doubt;
  const whether = kind !== "columns" && kind !== "several";
  const counts = readings.some((names) => names.length > 1);
  const options = readings.map((names, at): [number, string] => [
    at,
    whether ? (at ? t.yes : t.no) : counts ? t.reading(names) : names.join(),
  ]);
  return (
    <div class="note as-read-question" data-unanswered={value === undefined}>
      <Choices
        label={whether ? t.plays(readings[1] ?? []) : t.whoIs(about)}
        options={whether ? options.reverse() : options}
        value={value}
        onChange={onChange}
      />
      <small>{whether ? t.why[kind](about) : t.likewise}</small>
    </div>
  );
}
