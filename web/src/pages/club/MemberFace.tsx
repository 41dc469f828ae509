import { Likeness } from "../../components/portraits/Likeness";
import type { Schemas } from "../../transport/types";
import { useClubText } from "./text";

export function MemberFace({ member, here }: { member: Schemas["Likeness"]; here?: boolean }) {
  const t = useClubText();
  return (
    <span class="club-face" data-here={here}>
      <Likeness {...member} />
      {here && <span class="unseen">{t.isHere}</span>}
    </span>
  );
}
