import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { lessonOffered } from "../../device/settings";
import { useHomeText } from "./text";

export function LessonOffer() {
  const t = useHomeText();
  return (
    <div class="first-time">
      <a href={links.lesson()}>
        {t.firstTime} <b>{t.learn}</b>
      </a>
      <Button look="quiet" icon="close" aria-label={t.noLesson} onClick={() => lessonOffered.set(false)} />
    </div>
  );
}
