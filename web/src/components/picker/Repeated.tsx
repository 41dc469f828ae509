import { listed } from "../../i18n";
import type { Rulebook } from "../../transport/types";
import { copiesOf } from "../cards/hand";
import { useCardText } from "../cards/text";
import { usePickerText } from "./text";

/** A card that is there twice is a slip, unless two packs are in use; the rules may allow either. */
export function Repeated({ pack, cards }: { pack: Rulebook["pack"]; cards: string[] }) {
  const t = usePickerText();
  const cardText = useCardText();
  const repeated = pack.filter(({ card, copies }) => copiesOf(card, cards) > copies);
  if (!repeated.length) return null;
  return (
    <p class="note" role="status">
      {t.repeated(listed(repeated.map(({ card }) => cardText.the(card))))}
    </p>
  );
}
