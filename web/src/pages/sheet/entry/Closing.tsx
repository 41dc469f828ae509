import { Button, LinkButton } from "../../../components/controls/Button";
import { Token } from "../../../components/score/Token";
import { signed } from "../../../i18n";
import type { SheetView } from "../../../transport/types";
import { useEntryText } from "./text";

function Question({ text, referee }: { text: string; referee: string | null }) {
  const t = useEntryText();
  return (
    <div class="entry-question">
      <h3 tabIndex={-1} data-question>
        {text}
      </h3>
      {referee && (
        <LinkButton look="quiet" icon="scales" href={referee}>
          {t.referee}
        </LinkButton>
      )}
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
  return (
    <div class="entry-step">
      <Question text={t.whoClosed} referee={referee} />
      <div class="stack entry-who" data-crowded={seats.length > 4}>
        {seats.map((seat) => (
          <Button key={seat} big onClick={() => onPick(seat)}>
            <Token names={names} seat={seat} />
            <span>{names[seat]}</span>
          </Button>
        ))}
        <Button class="entry-nobody" onClick={() => onPick(null)}>
          {t.nobody}
        </Button>
      </div>
    </div>
  );
}

interface HowProps {
  view: SheetView;
  name: string;
  referee: string | null;
  onPick(points: number, chinchon: boolean): void;
}

export function HowClosed({ view, name, referee, onPick }: HowProps) {
  const t = useEntryText();
  const runs = view.bonuses.filter(({ close }) => close === "joker_run");
  const describe = (bonus: SheetView["bonuses"][number]) =>
    (runs.length > 1 && t.withJokers[runs.indexOf(bonus)]) || t.closes[bonus.close as keyof typeof t.closes];
  return (
    <div class="entry-step">
      <Question text={t.how(name)} referee={referee} />
      <div class="stack entry-how">
        {view.bonuses.map((bonus) => (
          <Button
            key={describe(bonus)}
            class="entry-bonus"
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
              <Button key={points} class="key" onClick={() => onPick(points, false)}>
                {points}
              </Button>
            ))}
          </div>
        </fieldset>
      </div>
    </div>
  );
}
