import type { ComponentChildren } from "preact";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { nameAt } from "../../components/table/position";
import { Results } from "../../components/table/Results";
import { signed } from "../../i18n";
import { navigate } from "../../navigation";
import { rematch, type SeatApi } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { DealCheck } from "./DealCheck";
import { Scores } from "./Scores";
import { usePlayText } from "./text";

interface Props {
  view: TableView;
  call: SeatApi;
  token: string | null;
  corner: ComponentChildren;
}

export function GameOver({ view, call, token, corner }: Props) {
  const t = usePlayText();
  const { busy, problem, run } = useRequest();
  const won = view.seat !== null && view.winner === view.seat;
  const more = (
    <>
      <DealCheck view={view} />
      <Scores view={view} />
    </>
  );
  return (
    <Results
      position={view}
      title={won ? t.youWin : t.wins(nameAt(view, view.winner))}
      festive={won}
      corner={corner}
      lead={view.players.length > 2 && <Ranking view={view} />}
      more={more}
    >
      <Problem>{problem}</Problem>
      <div class="row fill looking-back">
        <a class="button" href={links.replay(view.table)}>
          <Icon name="eye" />
          {t.replayShort}
        </a>
        <a class="button" href={links.review(view.table)}>
          <Icon name="bulb" />
          {t.reviewShort}
        </a>
      </div>
      <div class="row fill">
        <a class="button big" href={links.home()}>
          {t.home}
        </a>
        {token && (
          <Button
            look="primary"
            big
            aria-busy={busy}
            onClick={() => run(async () => navigate(links.table(await rematch(call, token))))}
          >
            {view.rematch ? t.joinRematch : t.rematch}
          </Button>
        )}
      </div>
    </Results>
  );
}

/** The winner, and then the others by how long they lasted. */
function Ranking({ view }: { view: TableView }) {
  const t = usePlayText();
  const lasted = (seat: number) =>
    seat === view.winner
      ? Number.POSITIVE_INFINITY
      : view.sheet.findLastIndex(({ points }) => points[seat] !== null);
  const total = (seat: number) => view.scores[seat] ?? 0;
  const seats = [...view.players.keys()].sort((a, b) => lasted(b) - lasted(a) || total(a) - total(b));
  return (
    <ol class="ranking plain-list" aria-label={t.standings}>
      {seats.map((seat, place) => (
        <li key={seat} data-own={seat === view.seat}>
          <span>{place + 1}.</span> <b>{nameAt(view, seat)}</b> {signed(total(seat))}
        </li>
      ))}
    </ol>
  );
}
