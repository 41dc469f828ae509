import "./samples.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { BACKS, back, DECKS, deck, FELTS, felt } from "../../../device/ownTable";
import { fanned } from "../../../device/settings";
import type { Store } from "../../../device/store";
import { texts } from "../../../i18n";
import { BOLD } from "../bold";
import { CLASSIC, type Deck, deckInUse } from "../chosen";
import { Printed } from "../Printed";

const useText = texts({
  es: {
    deck: "Baraja",
    decks: { classic: "Clásica", bold: "Números grandes" },
    hand: "Tu mano",
    rows: "Extendida",
    fan: "En abanico",
    felt: "Tapete",
    felts: { green: "Verde", blue: "Azul", wine: "Vino", slate: "Gris" },
    back: "Dorso",
    backs: { tiles: "Azulejo", tartan: "Cuadros", sun: "Sol", carnation: "Clavel" },
  },
  en: {
    deck: "Deck",
    decks: { classic: "Classic", bold: "Large numbers" },
    hand: "Your hand",
    rows: "Laid out",
    fan: "In a fan",
    felt: "Cloth",
    felts: { green: "Green", blue: "Blue", wine: "Wine", slate: "Grey" },
    back: "Backs",
    backs: { tiles: "Tiles", tartan: "Tartan", sun: "Sun", carnation: "Flower" },
  },
});

const SAMPLE = ["7o", "3c", "12e", "5b"];
const HAND = ["4o", "5o", "6o", "11c", "11e", "2b"];

/** The deck, the hand, the felt and the backs, each chosen from its picture. */
export function OwnTable() {
  const t = useText();
  const faces = deckInUse.use();
  return (
    <div class="stack tight">
      <Pictures label={t.deck} store={deck} options={DECKS} name={(option) => t.decks[option]}>
        {(option) => <Cards deck={option === "bold" ? BOLD : CLASSIC} cards={SAMPLE} lie="row" />}
      </Pictures>
      <Pictures label={t.hand} store={fanned} options={[false, true]} name={(fan) => (fan ? t.fan : t.rows)}>
        {(fan) => <Cards deck={faces} cards={HAND} lie={fan ? "fan" : "rows"} />}
      </Pictures>
      <Pictures label={t.felt} store={felt} options={FELTS} name={(option) => t.felts[option]}>
        {(option) => <span class="sample-felt" data-felt={option} />}
      </Pictures>
      <Pictures label={t.back} store={back} options={BACKS} name={(option) => t.backs[option]}>
        {(option) => <span class="card sample-back" data-back={option} />}
      </Pictures>
    </div>
  );
}

interface PicturesProps<T> {
  label: string;
  store: Store<T>;
  options: readonly T[];
  name(option: T): string;
  children(option: T): ComponentChildren;
}

function Pictures<T>({ label, store, options, name, children: picture }: PicturesProps<T>) {
  const [group, value] = [useId(), store.use()];
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="samples" data-count={options.length}>
        {options.map((option) => (
          <label key={name(option)} class="option">
            {picture(option)}
            {name(option)}
            <input type="radio" name={group} checked={option === value} onChange={() => store.set(option)} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Cards({ deck, cards, lie }: { deck: Deck; cards: string[]; lie: "row" | "rows" | "fan" }) {
  return (
    <span class="sample-cards" data-lie={lie}>
      {cards.map((card, index) => (
        <span key={card} class="card" style={{ "--from-middle": index - (cards.length - 1) / 2 }}>
          <Printed deck={deck} card={card} />
        </span>
      ))}
    </span>
  );
}
