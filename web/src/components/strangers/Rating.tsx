import type { Schemas } from "../../transport/types";
import { useStrangerWords } from "./text";

/** Never the bare number: a few games say little. */
export function Rating({ standing: { rating, margin, provisional } }: { standing: Schemas["RatingView"] }) {
  const t = useStrangerWords();
  return (
    <span class="rating">
      <b>{rating}</b>{" "}
      <small>
        <span aria-hidden="true">±{margin}</span>
        <span class="unseen">{t.margin(margin)}</span>
        {provisional && ` · ${t.provisional}`}
      </small>
    </span>
  );
}
