import { HAND } from "../../components/cards/hand";
import { Tray } from "../../components/cards/Tray";
import { useCardText } from "../../components/cards/text";
import { Button, LinkButton } from "../../components/controls/Button";
import { Problem } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { Picker } from "../../components/picker/Picker";
import { usePickerText } from "../../components/picker/text";
import { useTold } from "../../i18n";
import { readCards, useHandVerdict } from "../../transport/referee";
import type { Rulebook, RulesView, Schemas } from "../../transport/types";
import { useRefereeText } from "./text";

type HandVerdict = Schemas["HandVerdict"];

interface Props {
  book: Rulebook;
  cards: string[];
  /** Where the master is asked about them, if that is on offer. */
  board: string | null;
  onChange(cards: string[]): void;
}

/** "Can I close?" */
export function OneHand({ book, cards, board, onChange }: Props) {
  const [t, picker] = [useRefereeText(), usePickerText()];
  const { answer, fresh, error } = useHandVerdict(cards, book.rules);
  const verdict = cards.length && !error ? answer : undefined;
  // The verdict then leaves the throw open, so the way to the master is held in sight.
  const undecided = cards.length > HAND && !!verdict?.throw && !verdict.closing;
  return (
    <section class="paper one-hand">
      <Picker
        id="hand"
        pack={book.pack}
        read={(typed) => readCards(typed, book.rules)}
        cards={cards}
        most={HAND + 1}
        onChange={onChange}
      >
        <div role="status" aria-busy={!!verdict && !fresh}>
          {verdict && <Verdict verdict={verdict} rules={book.rules} />}
          {!cards.length && <p class="centered">{picker.pickCards}</p>}
        </div>
        <Tray
          cards={cards}
          groups={(verdict?.closing ?? verdict?.best)?.groups}
          thrown={verdict?.throw}
          onChange={onChange}
        />
        <Problem>{error?.message}</Problem>
        {board && cards.length >= HAND && !error && (
          <div class={undecided ? "stack form-foot" : "stack"}>
            <LinkButton look="primary" icon="bulb" href={board}>
              {t.askMaster}
            </LinkButton>
          </div>
        )}
        {cards.length > 0 && (
          <Button icon="undo" onClick={() => onChange([])}>
            {picker.clear}
          </Button>
        )}
      </Picker>
    </section>
  );
}

function Verdict({ verdict, rules }: { verdict: HandVerdict; rules: RulesView }) {
  const [t, picker] = [useRefereeText(), usePickerText()];
  const cards = useCardText();
  const told = useTold();
  const { best, closing, obstacle } = verdict;
  const thrown = verdict.throw && cards.the(verdict.throw);
  const sum = best.loose.length > 0 && <p>{t.looseSum(best.values, best.points)}</p>;
  if (obstacle?.code === "short_hand") {
    return (
      <div class="verdict">
        <h2>{picker.missing(HAND - best.groups.flat().length - best.loose.length)}</h2>
        {sum}
      </div>
    );
  }
  if (!closing) {
    return (
      <div class="verdict" data-closes="false">
        <h2>
          <Icon name="close" /> {t.cannotClose}
        </h2>
        {thrown && <p>{t.countedWithout(thrown)}</p>}
        <p>{told(obstacle?.message)}</p>
        {sum}
      </div>
    );
  }
  return (
    <div class="verdict" data-closes="true">
      <h2>
        <Icon name="check" /> {t.closes(closing)}
      </h2>
      {thrown && <p>{t.closeThrowing(thrown)}</p>}
      <p>{t.how(closing)}</p>
      {closing.close === "loose" && best.points < closing.points && <p>{t.cheaperOpen(best.points)}</p>}
      {!rules.close_first_lap && <p>{t.notFirstLap}</p>}
      {!rules.close_over_limit && closing.points > 0 && <p>{t.notOverLimit(rules.limit)}</p>}
    </div>
  );
}
