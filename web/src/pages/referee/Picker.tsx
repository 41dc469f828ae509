import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { copiesOf, HAND } from "../../components/cards/hand";
import { useCardText } from "../../components/cards/text";
import { Button } from "../../components/controls/Button";
import { Input, Problem, useRequest } from "../../components/controls/fields";
import { useDraft } from "../../device/draft";
import { readCards } from "../../transport/referee";
import type { Rulebook } from "../../transport/types";
import { Deck } from "./Deck";
import type { Player } from "./position";
import { Repeated } from "./Repeated";
import { useRefereeText } from "./text";

interface Props {
  /** Tells this hand from the others, for what has been typed and not yet entered. */
  id: string;
  book: Rulebook;
  cards: string[];
  most: number;
  others?: Player[];
  onChange(cards: string[]): void;
  /** The hand as it stands. It follows the deck, so that no card moves under the thumb as it grows. */
  children: ComponentChildren;
}

/** Entering one hand, by tapping cards or typing them. */
export function Picker({ id, book, cards, most, others = [], onChange, children }: Props) {
  const t = useRefereeText();
  const field = useId();
  const cardText = useCardText();
  const [typed, setTyped, forget] = useDraft(`cards ${id}`, "");
  // More may be tapped while the typed ones are being read.
  const latest = useRef(cards);
  latest.current = cards;
  const all = [...cards, ...others.flatMap((other) => other.cards)];
  const last = cards.at(-1);
  const twin = book.pack.find(
    ({ card, copies }) => card === last && card !== "J" && copiesOf(card, all) < copies,
  );
  const [refusal, refuse] = useState("");
  const { problem, submitting } = useRequest();
  function change(next: string[]) {
    refuse("");
    onChange(next);
  }
  async function enter() {
    const read = await readCards(typed, book.rules);
    // A whole hand takes the place of the one that is there, and fewer cards join it.
    const kept = read.length >= HAND ? [] : latest.current;
    if (kept.length + read.length > most) throw new Error(t.tooMany(read.length, most - kept.length));
    change([...kept, ...read]);
    forget();
  }
  return (
    <div class="picker">
      <Deck pack={book.pack} cards={cards} most={most} others={others} onChange={change} onRefuse={refuse} />
      <div class="picker-hand stack tight">
        <Problem>{refusal}</Problem>
        {children}
        <Repeated book={book} cards={all} />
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
          {t.typeHow}
        </p>
      </form>
    </div>
  );
}
