import "./styles/picker.css";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useDraft } from "../../device/draft";
import type { Rulebook } from "../../transport/types";
import { copiesOf, HAND } from "../cards/hand";
import { useCardText } from "../cards/text";
import { Button } from "../controls/Button";
import { Input, Problem, useRequest } from "../controls/fields";
import { Deck, type Holder } from "./Deck";
import { Repeated } from "./Repeated";
import { usePickerText } from "./text";

interface Props {
  /** Tells this hand from the others, for what has been typed and not yet entered. */
  id: string;
  pack: Rulebook["pack"];
  cards: string[];
  most: number;
  /** This many typed cards take the place of those that are there. Fewer join them. */
  whole?: number;
  others?: Holder[];
  /** The cards that some words name, or null if they were something else, and have been dealt with. */
  read(typed: string): Promise<string[] | null>;
  /** What else may be typed. */
  note?: string;
  onChange(cards: string[]): void;
  /** The hand as it stands. It follows the deck, so that no card moves under the thumb as it grows. */
  children?: ComponentChildren;
}

export const useTyped = (id: string) => useDraft(`cards ${id}`, "");

/** Entering some cards, by tapping them or typing them. */
export function Picker(props: Props) {
  const { id, pack, cards, most, whole = HAND, others = [], note, onChange, children } = props;
  const t = usePickerText();
  const field = useId();
  const cardText = useCardText();
  const [typed, setTyped, forget] = useTyped(id);
  // More may be tapped while the typed ones are being read.
  const latest = useRef(cards);
  latest.current = cards;
  const all = [...cards, ...others.flatMap((other) => other.cards)];
  const last = cards.at(-1);
  const twin = pack.find(({ card, copies }) => card === last && card !== "J" && copiesOf(card, all) < copies);
  const [refusal, refuse] = useState("");
  const { problem, submitting } = useRequest();
  function change(next: string[]) {
    refuse("");
    onChange(next);
  }
  async function enter() {
    const read = await props.read(typed);
    if (!read) return forget();
    const kept = read.length >= whole ? [] : latest.current;
    if (kept.length + read.length > most) throw new Error(t.tooMany(read.length, most - kept.length));
    change([...kept, ...read]);
    forget();
  }
  return (
    <div class="picker">
      <Deck pack={pack} cards={cards} most={most} others={others} onChange={change} onRefuse={refuse} />
      <div class="picker-hand stack tight">
        <Problem>{refusal}</Problem>
        {children}
        <Repeated pack={pack} cards={all} />
        {twin && cards.length < most && (
          <Button icon="plus" onClick={() => change([...cards, twin.card])}>
            {t.twin(cardText.the(twin.card))}
          </Button>
        )}
      </div>
      <form class="picker-typed field" onSubmit={submitting(enter)}>
        <label for={field}>{t.orType}</label>
        <div class="row typed-line">
          <Input
            id={field}
            value={typed}
            required
            autocapitalize="off"
            spellcheck={false}
            enterKeyHint="done"
            aria-describedby={`${field}-how`}
            onChange={setTyped}
          />
          <Button type="submit">{t.read}</Button>
        </div>
        <Problem>{problem}</Problem>
        <p id={`${field}-how`} class="soft">
          {t.typeHow} {note}
        </p>
      </form>
    </div>
  );
}
