import { stored } from "../../device/store";
import { useHomeText } from "../../pages/home/text";
import { Button } from "../controls/Button";

/** True until the lesson has been finished, left or turned down. */
export const lessonOffered = stored("lessonOffered", true);

export function LessonOffer() {
  const t = useHomeText();
  if (!lessonOffered.use()) return null;
  return (
    <div class="first-time">
      <a href="/aprender">
        {t.firstTime} <b>{t.learn}</b>
      </a>
      <Button look="quiet" icon="close" aria-label={t.noLesson} onClick={() => lessonOffered.set(false)} />
    </div>
  );
}
