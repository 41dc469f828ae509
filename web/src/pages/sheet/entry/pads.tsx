import { Card } from "../../../components/cards/Card";
import { rankOf } from "../../../components/cards/text";
import { Button } from "../../../components/controls/Button";
import { useEntryText } from "./text";

interface Keys {
  onDigit(digit: string): void;
  onErase(): void;
}

function Erase({ onErase }: Pick<Keys, "onErase">) {
  const t = useEntryText();
  return (
    <Button class="key erase" aria-label={t.erase} onClick={onErase}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5l-5 5" />
      </svg>
    </Button>
  );
}

export function NumberPad({ onDigit, onErase, onAbsent }: Keys & { onAbsent?(): void }) {
  const t = useEntryText();
  const key = (digit: string, wide = false) => (
    <Button key={digit} class={wide ? "key double" : "key"} onClick={() => onDigit(digit)}>
      {digit}
    </Button>
  );
  return (
    <div class="number-pad" data-repeats>
      {[..."123456789"].map((digit) => key(digit))}
      {onAbsent && <Button onClick={onAbsent}>{t.notPlaying}</Button>}
      {key("0", !onAbsent)}
      <Erase onErase={onErase} />
    </div>
  );
}

/** One card of each rank, and any other that the rules give a value of its own. */
export function CardPad({
  values,
  onCard,
  onDigit,
  onErase,
}: Keys & { values: Record<string, number>; onCard(card: string): void }) {
  const all = Object.keys(values);
  const plain = all.filter((card) => card.endsWith("c"));
  const special = all.filter((card) => values[card] !== values[`${rankOf(card)}c`]);
  return (
    <div class="card-pad" data-repeats>
      {[...plain, ...special].map((card) => (
        <button key={card} type="button" onClick={() => onCard(card)}>
          <Card card={card} />
        </button>
      ))}
      {plain.length + special.length < 14 && (
        <Button class="key" onClick={() => onDigit("0")}>
          0
        </Button>
      )}
      <Erase onErase={onErase} />
    </div>
  );
}
