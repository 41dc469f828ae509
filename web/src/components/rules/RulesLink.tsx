import { useLessonText } from "../../pages/lesson/text";
import type { RulesView } from "../../transport/types";
import { Icon } from "../controls/Icon";
import { linkTo, useRulesQuery } from "./link";

/** Opens the rules page in another tab, so that the reader keeps their seat. */
export function RulesLink({ rules }: { rules: RulesView }) {
  const t = useLessonText();
  return (
    <a class="button quiet" href={linkTo("/reglas", useRulesQuery(rules))} target="_blank" rel="noopener">
      <Icon name="book" /> {t.illustrated}
    </a>
  );
}
