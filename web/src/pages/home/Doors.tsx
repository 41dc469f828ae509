import type { ComponentChildren } from "preact";
import { links } from "../../addresses";
import { Icon, type IconName } from "../../components/controls/Icon";
import { useHomeText } from "./text";

/** Which of the doors that are not everyone's to show. Whatever the page has offered above is left out. */
interface Props {
  daily: "new" | "played" | null;
  progress: boolean;
  club: boolean;
  lesson: boolean;
}

/** All the rest of the site, in three short lists. */
export function Doors({ daily, progress, club, lesson }: Props) {
  const t = useHomeText();
  const dailyNote = daily === "played" ? t.dailyDone : t.dailyNote;
  return (
    <nav class="doors">
      {(daily || progress || club) && (
        <Group title={t.everyDay}>
          {daily && <Door href={links.daily()} icon="sun" title={t.daily} note={dailyNote} />}
          {progress && <Door href={links.progress()} icon="steps" title={t.progress} note={t.progressNote} />}
          {club && <Door href={links.newClub()} icon="home" title={t.club} note={t.clubNote} />}
        </Group>
      )}
      <Group title={t.realCards}>
        <Door href={links.newSheet()} icon="sheet" title={t.sheet} note={t.sheetNote} />
        <Door href={links.referee()} icon="scales" title={t.referee} note={t.refereeNote} />
      </Group>
      <Group title={t.toLearn}>
        {lesson && <Door href={links.lesson()} icon="bulb" title={t.learn} note={t.learnNote} />}
        <Door href={links.rules()} icon="book" title={t.rulebook} note={t.rulebookNote} />
      </Group>
    </nav>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2>{title}</h2>
      <div>{children}</div>
    </section>
  );
}

function Door({ href, icon, title, note }: { href: string; icon: IconName; title: string; note: string }) {
  return (
    <a href={href}>
      <Icon name={icon} />
      <b>{title}</b> <span>{note}</span>
    </a>
  );
}
