import { useRef } from "preact/hooks";
import { texts } from "../../i18n";
import { groupName } from "../ear/groups";
import { Card } from "./Card";
import { copiesOf, HAND } from "./hand";
import { useCardText } from "./text";

const useText = texts({
  es: {
    remove: (card: string) => `Quitar ${card}`,
    stretch: (kind: "grouped" | "loose" | "thrown", count: number): string =>
      ({ grouped: "Ligadas", loose: count > 1 ? "Sueltas" : "Suelta", thrown: "Aparte" })[kind],
  },
  en: {
    remove: (card) => `Take out ${card}`,
    stretch: (kind) => ({ grouped: "Grouped", loose: "Loose", thrown: "Aside" })[kind],
  },
});

interface Props {
  cards: string[];
  /** Groups to set apart, with the other cards as loose. One that the cards no longer make is passed over. */
  groups?: string[][];
  thrown?: string | null;
  /** How many cards it should have. */
  size?: number;
  /** Makes each card a button that takes it out. */
  onChange?(cards: string[]): void;
}

type Kind = "grouped" | "loose" | "thrown" | "plain";

function stretchesOf({ cards, groups, thrown }: Props): { kind: Kind; cards: string[] }[] {
  const rest = [...cards];
  const takeOut = (some: string[]) =>
    some.every((card) => copiesOf(card, some) <= copiesOf(card, rest)) &&
    some.flatMap((card) => rest.splice(rest.indexOf(card), 1)).length > 0;
  const going = thrown && cards.length > HAND && takeOut([thrown]) ? [thrown] : [];
  const grouped = (groups ?? []).filter(takeOut).map((group) => ({ kind: "grouped" as const, cards: group }));
  return [...grouped, { kind: groups ? "loose" : "plain", cards: rest }, { kind: "thrown", cards: going }];
}

/** A hand in one row, overlapping as much as it must, with a blank for each card still missing. */
export function Tray(props: Props) {
  const { cards, size = HAND, onChange } = props;
  const t = useText();
  const cardText = useCardText();
  const tray = useRef<HTMLDivElement>(null);
  const missing = Math.max(size - cards.length, 0);
  function remove(card: string) {
    tray.current?.focus({ preventScroll: true });
    onChange?.(cards.filter((_, index) => index !== cards.lastIndexOf(card)));
  }
  return (
    <div ref={tray} class="tray" tabIndex={onChange && -1}>
      {stretchesOf(props)
        .filter((stretch) => stretch.cards.length)
        .map(({ kind, cards: some }, place) => (
          <div key={place} class="stretch" data-kind={kind} style={{ "--count": some.length }}>
            {kind !== "plain" && <span class="stretch-name">{t.stretch(kind, some.length)}</span>}
            {kind === "grouped" && <span class="unseen">{groupName(some)}</span>}
            {some.map((card, index) =>
              onChange ? (
                <button
                  key={index}
                  type="button"
                  class="tray-card"
                  aria-label={t.remove(cardText.the(card))}
                  onClick={() => remove(card)}
                >
                  <Card card={card} silent />
                </button>
              ) : (
                <span key={index} class="tray-card">
                  <Card card={card} />
                </span>
              ),
            )}
          </div>
        ))}
      {missing > 0 && (
        <div class="stretch" style={{ "--count": missing }}>
          {Array.from({ length: missing }, (_, index) => (
            <span key={index} class="tray-card blank" />
          ))}
        </div>
      )}
    </div>
  );
}
