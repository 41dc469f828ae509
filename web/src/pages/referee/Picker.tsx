import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { readCards } from "../../transport/referee";
import type { Rulebook } from "../../transport/types";
import { Deck } from "./Deck";
import type { Player } from "./position";
import { useRefereeText } from "./text";

interface Props {
  book: Rulebook;
  cards: string[];
  most: number;
  others?: Player[];
  onChange(cards: string[]): void;
  /** The hand as it stands. It follows the deck, so that no card moves under the thumb as it grows. */
  children: ComponentChildren;
}

/** Entering one hand, by tapping cards or typing them. */
export function Picker({ book, cards, most, others = [], onChange, children }: Props) {
  const t = useRefereeText();
  const field = useId();
  const [typed, setTyped] = useState("");
  const [refusal, refuse] = useState("");
  const { problem, run } = useRequest();
  function change(next: string[]) {
    refuse("");
    onChange(next);
  }
  function read(event: Event) {
    event.preventDefault();
    void run(async () => {
      const cards = await readCards(typed, book.rules);
      if (cards.length > most) throw new Error(t.tooMany(cards.length, most));
      change(cards);
    });
  }
  return (
    <div class="picker">
      <Deck pack={book.pack} cards={cards} most={most} others={others} onChange={change} onRefuse={refuse} />
      <div class="picker-hand stack tight">
        <Problem>{refusal}</Problem>
        {children}
      </div>
      <form class="picker-typed field" onSubmit={read}>
        <label for={field}>{t.orType}</label>
        <div class="typed-line">
          <input
            id={field}
            class="input"
            value={typed}
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterKeyHint="done"
            aria-describedby={`${field}-how`}
            onInput={(event) => setTyped(event.currentTarget.value)}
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
