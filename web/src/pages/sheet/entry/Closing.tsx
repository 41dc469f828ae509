import type { ComponentChildren } from "preact";
import { Button, LinkButton } from "../../../components/controls/Button";
import { Token } from "../../../components/score/Token";
import { signed } from "../../../i18n";
import type { SheetView } from "../../../transport/types";
import { useEntryText } from "./text";
import { usePassingKeys, useQuestion, useTypeAhead } from "./typing";

interface StepProps {
  question: string;
  /** Which keys answer it. */
  keys: string;
  referee: string | null;
  children: ComponentChildren;
}

function Step({ question, keys, referee, children }: StepProps) {
  const t = useEntryText();
  useQuestion(question, keys);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: typing only moves the focus among its buttons
    <div class="entry-step" onKeyDown={useTypeAhead()} {...usePassingKeys(t.write)}>
      <div class="entry-question">
        <h3 tabIndex={-1} data-question>
          {question}
        </h3>
        {referee && (
          <LinkButton look="quiet" icon="scales" href={referee}>
            {t.referee}
          </LinkButton>
        )}
      </div>
      {children}
    </div>
  );
}

interface WhoProps {
  names: string[];
  seats: number[];
  referee: string | null;
  onPick(seat: number | null): void;
}

export function WhoClosed({ names, seats, referee, onPick }: WhoProps) {
  const t = useEntryText();
  const choices = seats.map((seat) => `${seat + 1}, ${names[seat]}`).join("; ");
  return (
    <Step question={t.whoClosed} keys={t.whoKeys(choices)} referee={referee}>
      <div class="stack entry-who" data-crowded={seats.length > 4}>
        {seats.map((seat) => (
          <Button key={seat} big data-typed={seat + 1} data-said={names[seat]} onClick={() => onPick(seat)}>
            <Token names={names} seat={seat} />
            <span>{names[seat]}</span>
          </Button>
        ))}
        <Button class="entry-nobody" data-typed="0" data-said={t.nobody} onClick={() => onPick(null)}>
          {t.nobody}
        </Button>
      </div>
    </Step>
  );
}

type Bonus = SheetView["bonuses"][number];

interface HowProps {
  view: SheetView;
  name: string;
  referee: string | null;
  onPick(points: number, chinchon: boolean): void;
}

export function HowClosed({ view, name, referee, onPick }: HowProps) {
  const t = useEntryText();
  const runs = view.bonuses.filter(({ close }) => close === "joker_run");
  const describe = (bonus: Bonus) =>
    (runs.length > 1 && t.withJokers[runs.indexOf(bonus)]) || t.closes[bonus.close as keyof typeof t.closes];
  const typed = ({ points }: Bonus) => `${points ?? "c"}`;
  const said = (bonus: Bonus) => `${signed(typed(bonus)).toUpperCase()}, ${describe(bonus)}`;
  const choices = [t.upTo(view.rules.close_max), ...view.bonuses.map(said)].join("; ");
  return (
    <Step question={t.how(name)} keys={t.howKeys(choices)} referee={referee}>
      <div class="stack entry-how">
        {view.bonuses.map((bonus) => (
          <Button
            key={describe(bonus)}
            class="entry-bonus"
            data-typed={typed(bonus)}
            data-said={said(bonus)}
            onClick={() => onPick(bonus.points ?? 0, bonus.close === "chinchon")}
          >
            <b>{bonus.points === null ? t.closes.chinchon : signed(bonus.points)}</b>{" "}
            <span>{bonus.points === null ? t.winsGame : describe(bonus)}</span>
          </Button>
        ))}
        <fieldset class="field">
          <legend>{t.loose}</legend>
          <div class="entry-loose">
            {Array.from({ length: view.rules.close_max + 1 }, (_, points) => (
              <Button
                key={points}
                class="key"
                data-typed={points}
                data-said={points}
                onClick={() => onPick(points, false)}
              >
                {points}
              </Button>
            ))}
          </div>
        </fieldset>
      </div>
    </Step>
  );
}

interface ChinchonProps {
  name: string;
  onEnter(): void;
  children: ComponentChildren;
}

/** A chinchón that wins leaves no points to enter. */
export function WinningClose({ name, onEnter, children }: ChinchonProps) {
  const t = useEntryText();
  useQuestion(`${t.chinchon} ${t.takesTheGame(name)}`, t.chinchonKeys);
  return (
    <div class="entry-step" {...usePassingKeys(t.write)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter does what the button below does */}
      <div
        class="entry-question"
        tabIndex={-1}
        data-question
        onKeyDown={({ key, repeat }) => key === "Enter" && !repeat && onEnter()}
      >
        <h3 class="entry-cheer">{t.chinchon}</h3>
        <p>{t.takesTheGame(name)}</p>
      </div>
      <div class="stack tight">{children}</div>
    </div>
  );
}
