import { ScoreSheet } from "../../components/score/ScoreSheet";
import type { TableView } from "../../transport/types";

export function Scores({ view }: { view: TableView }) {
  return (
    <ScoreSheet
      names={view.players.map(({ name }) => name)}
      rows={view.sheet}
      totals={view.scores}
      out={view.players.map(({ out }) => out)}
      resigned={view.players.map(({ resigned }) => resigned)}
      own={view.seat}
      winner={view.winner}
    />
  );
}
