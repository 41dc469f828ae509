import "../../components/table/coach.css";
import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Loading, Notice } from "../../components/controls/Notice";
import { useTitle } from "../../components/controls/Page";
import { useMoveName } from "../../components/table/Narrator";
import type { Position } from "../../components/table/position";
import { Table } from "../../components/table/Table";
import { language } from "../../device/settings";
import { capital } from "../../i18n";
import type { TableView } from "../../transport/types";
import { type RoundReplay, useRound } from "./finished";
import type { SlipReport } from "./Slip";
import { useHindsightText, usePercent } from "./text";

type Frame = RoundReplay["frames"][number];

interface Props {
  view: TableView;
  seat: number;
  slip: SlipReport;
  onLeave(): void;
}

/** The table as it stood before a costly decision. Each try is judged, and the cards stay where they are. */
export function TryAgain({ view, seat, slip, onLeave }: Props) {
  const t = useHindsightText();
  const named = useMoveName();
  const percent = usePercent();
  const spoken = language.use();
  const { answer: replay, error } = useRound(view.table, slip.round);
  const [tried, setTried] = useState<SlipReport["played"] | undefined>();
  const [shown, show] = useState(false);
  useTitle(t.tryAgain);
  if (error) return <Notice title={t.tryAgain} message={error.message} />;
  if (!replay) return <Loading />;

  function said() {
    if (shown) return `${t.better(named(slip.better, slip.top_discard))} ${slip.reason[spoken]}`;
    if (!tried) return t.whatNow;
    if (tried.move === slip.better) return `${t.best} ${slip.reason[spoken]}`;
    const move = capital(named(tried.move, slip.top_discard));
    return tried.grade ? t.stillWrong(move, percent(-tried.loss, 1)) : t.goodToo(move);
  }
  const frame = replay.frames[slip.step] as Frame;
  const solved = shown || (tried && !tried.grade);
  return (
    <main class="coached">
      <Table
        position={positionAt(view, replay, frame, seat)}
        legal={solved ? undefined : frame}
        opening={false}
        onMove={(move) => setTried(slip.options.find((option) => option.move === move))}
        highlight={solved ? slip.better : null}
        barStart={
          <Button look="quiet" icon="back" onClick={onLeave}>
            {t.leave}
          </Button>
        }
        barEnd={
          <Button look="quiet" icon="bulb" onClick={() => show(true)}>
            {t.answer}
          </Button>
        }
        prompt={
          <p class="coach" role="status" data-slipped={!solved && !!tried}>
            {said()}
          </p>
        }
        aside={
          <Button look="primary" onClick={onLeave}>
            {t.backToReview}
          </Button>
        }
      />
    </main>
  );
}

/** What the seat saw at a frame of the replay. */
function positionAt(end: TableView, replay: RoundReplay, frame: Frame, seat: number): Position {
  const { round, dealer, cutter, scores } = replay;
  const { turn, stock_size, top_discard, under_discard, hands } = frame;
  const players = end.players.map(({ name, bot, portrait }, index) => {
    const cards = hands[index]?.hand.length ?? 0;
    return { name, bot, portrait, cards, out: !cards };
  });
  return {
    ...{ table: end.table, rules: end.rules, round, dealer, cutter, scores, players, seat },
    ...{ turn, stock_size, top_discard, under_discard },
    ...(hands[seat] as Frame["hands"][number]),
    history: replay.history.slice(0, frame.steps),
  };
}
