import { links } from "../../addresses";
import type { RulesView } from "../../transport/types";
import { Icon } from "../controls/Icon";
import { useRulesQuery } from "./link";
import { useRulesText } from "./text";

/** Opens the rules page in another tab, so that the reader keeps their seat. */
export function RulesLink({ rules }: { rules: RulesView }) {
  const t = useRulesText();
  return (
    <a class="button quiet" href={links.rules(useRulesQuery(rules))} target="_blank" rel="noopener">
      <Icon name="book" /> {t.illustrated}
    </a>
  );
}
