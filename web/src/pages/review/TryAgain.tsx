import { Puzzle } from "../../components/coach/Puzzle";
import type { SlipReport } from "../../components/coach/slips";
import { readCommand } from "../../transport/commands";
import { useQuery } from "../../transport/query";
import { tablePath } from "../../transport/tables";
import type { Schemas } from "../../transport/types";
import { Unloaded } from "./finished";
import { useReviewText } from "./text";

export function TryAgain({ table, slip, onLeave }: { table: string; slip: SlipReport; onLeave(): void }) {
  const t = useReviewText();
  const path = `${tablePath(table)}/position?round=${slip.round}&step=${slip.step}`;
  const { answer, error } = useQuery<Schemas["Position"]>(path);
  if (!answer) return <Unloaded error={error} />;
  return (
    <Puzzle position={answer} slip={slip} onward={t.backToReview} onLeave={onLeave} read={readCommand} />
  );
}
