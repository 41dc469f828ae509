import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardRow } from "../../../components/cards/Card";
import { HAND } from "../../../components/cards/hand";
import { Button } from "../../../components/controls/Button";
import { Problem, type Refusal } from "../../../components/controls/fields";
import { announce, answer } from "../../../components/ear/announce";
import { speak } from "../../../components/ear/voice";
import { storedFlag } from "../../../device/store";
import { signed } from "../../../i18n";
import type { SheetView } from "../../../transport/types";
import type { Draft } from "./draft";
import { CardPad, NumberPad } from "./pads";
import { useEntryText } from "./text";
import { usePassingKeys, useQuestion } from "./typing";

const MOST_DIGITS = 3;
const byCards = storedFlag("sheetByCards");

/** A round that is being entered. */
export interface Entry {
  view: SheetView;
  /** Who plays this round. With `optional`, the server has yet to say so, and any of them may be left out. */
  seats: number[];
  optional: boolean;
  warning?: string;
  draft: Draft;
  onDraft(draft: Draft): void;
}

interface Props {
  entry: Entry;
  action: string;
  busy: boolean;
  refusal: Refusal | null;
  onSave(): void;
}

export function PointsEntry({ entry, action, busy, refusal, onSave }: Props) {
  const { view, seats, optional, warning, draft, onDraft } = entry;
  const t = useEntryText();
  const display = useRef<HTMLDivElement>(null);
  // Round the table from the closer, as the hands are shown.
  const from = draft.closer ?? -1;
  const others = [...seats.filter((seat) => seat > from), ...seats.filter((seat) => seat < from)];
  const missing = others.filter((seat) => draft.points[seat] === undefined);
  const [seat, setSeat] = useState(missing[0] ?? others[0] ?? 0);
  // The first key pressed for a player replaces what they had.
  const [typing, setTyping] = useState(false);
  const [cards, setCards] = useState<string[]>([]);
  const counting = byCards.use();
  const points = draft.points[seat];
  const next = missing.find((other) => other !== seat);
  const inWords = (value?: number | null) =>
    value === undefined ? t.blank : value === null ? t.notPlaying : signed(value);
  const asked = (seat: number) =>
    `${t.pointsOf(view.players[seat] ?? "")}${seat in draft.points ? `: ${inWords(draft.points[seat])}` : ""}.`;
  useQuestion(asked(seat), t.pointsKeys);

  function enter(value: number | null | undefined, picked: string[] = []) {
    const { [seat]: _, ...rest } = draft.points;
    onDraft({ ...draft, points: value === undefined ? rest : { ...rest, [seat]: value } });
    setTyping(picked.length === 0);
    setCards(picked);
    answer(inWords(value));
  }
  function turnTo(other: number) {
    setSeat(other);
    setTyping(false);
    setCards([]);
    if (document.activeElement === display.current) announce(asked(other));
    else speak(asked(other));
    display.current?.focus();
  }
  // The keypad goes to the player whose points were refused.
  useLayoutEffect(() => {
    const refused = others.find((other) => refusal?.details?.field === `points.${other}`);
    if (refused !== undefined) turnTo(refused);
  }, [refusal]);
  const count = (picked: string[]) =>
    enter(
      picked.length ? picked.reduce((sum, card) => sum + (view.values[card] ?? 0), 0) : undefined,
      picked,
    );
  const type = (digit: string) => {
    const digits = `${typing ? points || "" : ""}${digit}`;
    if (digits.length <= MOST_DIGITS) enter(Number(digits));
  };
  const erase = () =>
    cards.length
      ? count(cards.slice(0, -1))
      : enter(points && points > 9 ? Math.floor(points / 10) : undefined);
  const advance = () => {
    if (points === undefined) return;
    if (next === undefined) onSave();
    else turnTo(next);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) type(event.key);
    else if (event.key === "Backspace") erase();
    else if (event.key === "Enter" && event.target === display.current) advance();
    else return;
    event.preventDefault();
    display.current?.focus();
  };
  const written = (value: number | null | undefined) =>
    value === undefined ? <span class="unseen">{t.blank}</span> : value === null ? "–" : signed(value);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a real keyboard's digits do what the keys on screen do
    <div class="entry-points" onKeyDown={onKey} {...usePassingKeys(t.write)}>
      <div class="entry-chips" data-count={seats.length}>
        {draft.closer !== null && (
          <button type="button" class="closer" onClick={() => onDraft({ ...draft, step: "how" })}>
            <span>{view.players[draft.closer]}</span> <span class="unseen">{t.closer}</span>{" "}
            <b>{written(draft.points[draft.closer])}</b>
          </button>
        )}
        {others.map((other) => (
          <button key={other} type="button" aria-pressed={other === seat} onClick={() => turnTo(other)}>
            <span>{view.players[other]}</span> <b>{written(draft.points[other])}</b>
          </button>
        ))}
      </div>
      <div ref={display} class="entry-display" tabIndex={-1} data-question>
        <div>
          <h3>{t.pointsOf(view.players[seat] ?? "")}</h3>
          {cards.length > 0 ? <CardRow cards={cards} /> : counting && <p class="soft">{t.tapCards}</p>}
        </div>
        <b data-settled={!typing && !cards.length}>{written(points)}</b>
      </div>
      <Problem>{refusal?.message ?? warning}</Problem>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a click leaves the focus where Enter means "next" */}
      <div class="entry-pad" onMouseDown={(event) => event.preventDefault()}>
        {counting ? (
          <CardPad
            values={view.values}
            onCard={(card) => cards.length < HAND && count([...cards, card])}
            onDigit={type}
            onErase={erase}
          />
        ) : (
          <NumberPad onDigit={type} onErase={erase} onAbsent={optional ? () => enter(null) : undefined} />
        )}
      </div>
      <div class="entry-actions">
        <Button icon={counting ? undefined : "deck"} onClick={() => byCards.set(!counting)}>
          {counting ? t.numbers : t.cards}
        </Button>
        <Button look="primary" big disabled={busy || points === undefined} onClick={advance}>
          {next === undefined ? action : t.next}
        </Button>
      </div>
    </div>
  );
}
