import { useState } from "preact/hooks";
import { capital } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { Card } from "../cards/Card";
import { copiesOf } from "../cards/hand";
import { SUITS, useCardText } from "../cards/text";
import { type Suit, SuitIcon } from "../deck";
import { usePickerText } from "./text";

export interface Holder {
  name: string;
  cards: string[];
}

interface Props {
  pack: Schemas["PackCard"][];
  cards: string[];
  most: number;
  /** Those who hold other cards of the same pack. */
  others: Holder[];
  onChange(cards: string[]): void;
  onRefuse(why: string): void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The pack to pick from: a suit at a time where there is little room, and otherwise all of it. */
export function Deck({ pack, cards, most, others, onChange, onRefuse }: Props) {
  const t = usePickerText();
  const cardText = useCardText();
  const [open, setOpen] = useState("o");
  const [focused, setFocused] = useState("");
  const suits = [...SUITS].map((suit, index) => ({
    suit,
    name: capital(cardText.suits[index] ?? ""),
    members: pack.filter(({ card }) => card.endsWith(suit)),
  }));
  const joker = pack.find(({ card }) => card === "J");

  function pickable({ card, copies }: Schemas["PackCard"], tabStop = true) {
    const held = copiesOf(card, cards);
    const holders = others.flatMap((other) => other.cards.filter((c) => c === card).map(() => other.name));
    const gone = holders.length + held >= copies;
    // A second tap takes a card out again. Jokers are counted up instead, and then all put back.
    function tap() {
      if (!gone && cards.length < most && (!held || card === "J")) onChange([...cards, card]);
      else if (held) onChange(cards.filter((other) => other !== card));
      else onRefuse(gone ? t.heldBy(cardText.the(card), holders[0] ?? "") : t.full(most));
    }
    return (
      <button
        key={card}
        type="button"
        class="pick"
        data-card={card}
        data-gone={gone && !held}
        aria-label={cardText.name(card) + (held > 1 ? ` ×${held}` : "")}
        aria-pressed={held > 0}
        tabIndex={tabStop ? 0 : -1}
        onFocus={() => setFocused(card)}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          const next = event.currentTarget[step === 1 ? "nextElementSibling" : "previousElementSibling"];
          if (!step || card === "J" || !next) return;
          event.preventDefault();
          (next as HTMLElement).focus();
        }}
        onClick={tap}
      >
        <Card card={card} silent />
        {held > 0 && <span class="pick-mark" data-count={held > 1 ? `×${held}` : "✓"} />}
      </button>
    );
  }

  return (
    <div class="deck">
      <div class="deck-suits">
        {suits.map(({ suit, name }) => (
          <button
            key={suit}
            type="button"
            class="option"
            aria-pressed={suit === open}
            onClick={() => setOpen(suit)}
          >
            <SuitIcon suit={suit as Suit} />
            {name}
          </button>
        ))}
        {joker && pickable(joker)}
      </div>
      {suits.map(({ suit, name, members }) => {
        const tabStop = members.find(({ card }) => card === focused) ?? members[0];
        return (
          <fieldset
            key={suit}
            class="deck-suit"
            aria-label={name}
            data-open={suit === open}
            style={{ "--count": members.length }}
          >
            {members.map((member) => pickable(member, member === tabStop))}
          </fieldset>
        );
      })}
    </div>
  );
}
