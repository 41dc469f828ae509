import { links } from "../../addresses";
import type { RulesView } from "../../transport/types";
import { Icon } from "../controls/Icon";
import { FROM_GAME, useRulesQuery } from "./link";
import { useRulesText } from "./text";

/** Opens the rules page in another tab, so that the reader keeps their seat. */
export function RulesLink({ rules, inPlay }: { rules: RulesView; inPlay?: boolean }) {
  const t = useRulesText();
  const query = [...useRulesQuery(rules), ...(inPlay ? [FROM_GAME] : [])];
  return (
    <a class="button quiet" href={links.rules(query)} target="_blank" rel="noopener">
      <Icon name="book" /> {t.illustrated}
    </a>
  );
}
