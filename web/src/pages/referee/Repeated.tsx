import { copiesOf } from "../../components/cards/hand";
import { useCardText } from "../../components/cards/text";
import { listed } from "../../i18n";
import type { Rulebook } from "../../transport/types";
import { useRefereeText } from "./text";

/** A card that is there twice is a slip, unless two packs are in use; the rules may allow either. */
export function Repeated({ book, cards }: { book: Rulebook; cards: string[] }) {
  const t = useRefereeText();
  const cardText = useCardText();
  const repeated = book.pack.filter(({ card, copies }) => copiesOf(card, cards) > copies);
  if (!repeated.length) return null;
  return (
    <p class="note" role="status">
      {t.repeated(listed(repeated.map(({ card }) => cardText.the(card))))}
    </p>
  );
}
