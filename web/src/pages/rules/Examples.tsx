import { Card, CardRow } from "../../components/cards/Card";
import { Tray } from "../../components/cards/Tray";
import { Icon } from "../../components/controls/Icon";
import type { Rulebook } from "../../transport/types";
import { useRulesWords } from "./rulesWords";

export function Groups({ book, valid }: { book: Rulebook; valid: boolean }) {
  const t = useRulesWords();
  return (
    <div class="groups stack tight" data-valid={valid}>
      <h3>
        <Icon name={valid ? "check" : "close"} /> {valid ? t.valid : t.invalid}
      </h3>
      <ul class="plain-list">
        {book.groups
          .filter((example) => example.valid === valid)
          .map(({ name, cards }) => (
            <li key={name}>
              <CardRow cards={cards} />
              <p>{t.group(name, valid)}</p>
            </li>
          ))}
      </ul>
    </div>
  );
}

const SAMPLE = ["1b", "7c", "10o", "11e", "12c"];

export function Values({ book }: { book: Rulebook }) {
  const t = useRulesWords();
  const shown = SAMPLE.flatMap((sample) => book.pack.filter(({ card }) => card === sample));
  const jokers = book.pack.filter(({ card }) => card === "J" || (card === "1o" && book.rules.wild_ace));
  return (
    <ul class="values plain-list">
      {[...shown, ...jokers].map(({ card, value }) => (
        <li key={card}>
          <Card card={card} />
          <b aria-hidden="true">{value}</b>
          <span class="unseen">{t.points(value)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Closes({ book }: { book: Rulebook }) {
  const t = useRulesWords();
  return (
    <ul class="closes plain-list">
      {book.hands.map(({ name, verdict: { best, closing } }) => {
        const { groups, loose } = closing ?? best;
        return (
          <li key={name} data-closes={!!closing} data-example={name}>
            <p>
              <b>{t.hand(name)}</b> <span>{t.outcome(closing)}</span>
            </p>
            <Tray cards={[...groups.flat(), ...loose]} groups={groups} />
          </li>
        );
      })}
    </ul>
  );
}
