import { useLocation } from "preact-iso";
import { links } from "../../addresses";
import { useThemeNames } from "../../components/coach/themes";
import { LinkButton } from "../../components/controls/Button";
import { Icon } from "../../components/controls/Icon";
import { Page } from "../../components/controls/Page";
import { useWakingPocket } from "../../transport/pocket/install";
import { THEMES, type Theme } from "../../transport/puzzleBank";
import { Lesson } from "./Lesson";
import { LESSONS, lessonLink, lessonsDone, nextLesson, stepIn } from "./lessons";
import { useTipsText } from "./text";

/** The address is the whole place, so Back goes back a step and a reload loses nothing. */
export default function TipsPage() {
  const { query } = useLocation();
  const theme = THEMES.find((each) => each === query.tema);
  useWakingPocket();
  if (!theme) return <Lessons />;
  return <Lesson key={theme} theme={theme} step={stepIn(theme, query.paso)} answered={!!query.resuelto} />;
}

function Lessons() {
  const [t, names] = [useTipsText(), useThemeNames()];
  const done = lessonsDone.use();
  const next = nextLesson(done);
  const taste = (theme: Theme) => LESSONS[theme].map(({ advice }) => t.advice[advice].title)[0];
  return (
    <Page title={t.title}>
      <p class="centered">{t.lead}</p>
      <ol class="plain-list paper lessons">
        {THEMES.map((theme, index) => (
          <li key={theme}>
            <a href={lessonLink(theme)} data-done={done.includes(theme)} data-next={theme === next}>
              <i aria-hidden="true">{done.includes(theme) ? <Icon name="check" /> : index + 1}</i>
              <span>
                <b>{names[theme]}</b> <small>{done.includes(theme) ? t.done : taste(theme)}</small>
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ol>
      <LinkButton look={next ? undefined : "primary"} href={links.puzzles()}>
        {t.puzzles}
      </LinkButton>
      <p class="centered">
        <small>{t.checked}</small>
      </p>
    </Page>
  );
}
