import { listed, signed } from "../../i18n";
import type { RoundResult } from "../../transport/types";
import { useCardText } from "../cards/text";
import { useScoreText } from "../score/text";
import { handInWords } from "./hands";

/** Every hand as it was shown, what it laid off, and its points. `reader` is the seat that is called "you". */
export function showDownInWords({ hands, lay_offs }: RoundResult, names: string[], reader?: number | null) {
  const t = useScoreText.now();
  const sentences = hands.flatMap(({ seat, groups, loose, points }) => {
    const given = lay_offs.filter((laid) => laid.seat === seat);
    const laid = [...new Set(given.map(({ owner }) => owner))].map((owner) => {
      const cards = listed(
        given.filter((lay) => lay.owner === owner).map(({ card }) => useCardText.now().the(card)),
      );
      if (owner === seat) return `${t.laysOffOwn(cards, seat === reader)}.`;
      return `${t.laysOff(cards, owner === reader ? null : (names[owner] ?? ""), seat === reader)}.`;
    });
    const heading = `${seat === reader ? t.you : names[seat]}, ${signed(points)} ${t.pointsWord(points)}.`;
    return [heading, handInWords(groups, loose), ...laid];
  });
  return sentences.join(" ");
}
