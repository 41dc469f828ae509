import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { links } from "../../addresses";
import { CardRow } from "../../components/cards/Card";
import { useOnwardKey } from "../../components/coach/onward";
import { useThemeNames } from "../../components/coach/themes";
import { LinkButton } from "../../components/controls/Button";
import { Icon } from "../../components/controls/Icon";
import { Loading, Notice } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { announce } from "../../components/ear/announce";
import { ByEar } from "../../components/ear/ByEar";
import { cardsInWords } from "../../components/ear/hands";
import { moveFocus } from "../../components/ear/place";
import { navigate, rewriteAddress } from "../../navigation";
import { setUp } from "../../transport/board";
import type { Theme } from "../../transport/puzzleBank";
import { useAnswer } from "../../transport/query";
import { type Caption, LESSONS, lessonLink, lessonsDone, nextLesson, stepsOf, type Tip } from "./lessons";
import { Trying } from "./Trying";
import { useTipsText } from "./text";

const boardOf = ({ position }: Tip) => setUp({ position });

export function Lesson({ theme, step, answered }: { theme: Theme; step: number; answered: boolean }) {
  const [t, names] = [useTipsText(), useThemeNames()];
  // They come while the first tip is being read.
  const { answer: boards, error } = useAnswer([theme], () => Promise.all(LESSONS[theme].map(boardOf)));
  const index = Math.floor((step - 1) / 2);
  const [tip, board] = [LESSONS[theme][index], boards?.[index]];
  const progress = t.step(step, stepsOf(theme));

  if (!tip) return <Ending theme={theme} />;
  if (step % 2)
    return <Reading key={step} {...{ theme, tip, progress }} onward={lessonLink(theme, step + 1)} />;
  if (error && !error.passing) return <Notice title={names[theme]} message={error.message} />;
  if (!board) return <Loading online={!error} />;
  return (
    <Trying
      key={step}
      {...{ tip, progress, answered }}
      table={board.table}
      title={names[theme]}
      onAnswered={() => rewriteAddress(lessonLink(theme, step, true))}
      onOnward={() => navigate(lessonLink(theme, step + 1))}
      onLeave={() => navigate(lessonLink(theme, step - 1))}
    />
  );
}

function Reading(props: { theme: Theme; tip: Tip; progress: string; onward: string }) {
  const [t, names] = [useTipsText(), useThemeNames()];
  const { title, detail } = t.advice[props.tip.advice];
  const figures = Object.entries(props.tip.shown).map(([caption, cards]) => ({
    caption: caption as Caption,
    rows: cards.split(", ").map((row) => row.split(" ")),
  }));
  const rows = figures.flatMap((figure) => figure.rows);
  const cards = figures.map(({ caption, rows }) => `${t.captions[caption]}: ${cardsInWords(rows.flat())}.`);
  return (
    <Page title={names[props.theme]}>
      <section class="paper stack centered tip">
        <p class="soft">{props.progress}</p>
        <h2>{title}</h2>
        <p>{detail}</p>
        <div class="figures" style={{ "--rows": rows.length, "--cards": rows.flat().length }}>
          {figures.map(({ caption, rows }) => (
            <figure key={caption} data-caption={caption}>
              <figcaption>{t.captions[caption]}</figcaption>
              <div>
                {rows.map((row) => (
                  <CardRow key={row[0]} cards={row} />
                ))}
              </div>
            </figure>
          ))}
        </div>
        <Onward href={props.onward} after={[`${title}.`, detail, ...cards].join(" ")}>
          {t.tryIt}
        </Onward>
      </section>
      <Foot />
    </Page>
  );
}

function Ending({ theme }: { theme: Theme }) {
  const [t, names] = [useTipsText(), useThemeNames()];
  const next = nextLesson(lessonsDone.use(), theme);
  const [heading, puzzles] = [next ? t.finished : t.allFinished, links.puzzles([["tema", theme]])];
  const titles = LESSONS[theme].map(({ advice }) => t.advice[advice].title);
  useEffect(() => lessonsDone.set([...new Set([...lessonsDone.get(), theme])]), []);
  return (
    <Page title={names[theme]}>
      <section class="paper stack centered tip">
        <h2>{heading}</h2>
        <ul class="plain-list learnt" aria-label={t.remember}>
          {titles.map((title) => (
            <li key={title}>
              <Icon name="check" /> {title}
            </li>
          ))}
        </ul>
        <Onward href={next ? lessonLink(next) : puzzles} after={`${heading} ${titles.join(". ")}.`}>
          {next ? t.next : t.themePuzzles}
        </Onward>
        {next && <LinkButton href={puzzles}>{t.themePuzzles}</LinkButton>}
      </section>
      <Foot />
    </Page>
  );
}

/** The way on. It takes the focus and the table's key for going on, and what it comes `after` is read out. */
function Onward({ href, after, children }: { href: string; after: string; children: ComponentChildren }) {
  const place = useRef<HTMLDivElement>(null);
  useOnwardKey(() => navigate(href));
  useEffect(() => {
    moveFocus(place.current?.querySelector("a"));
    announce(after);
  }, [href]);
  return (
    <div ref={place} class="stack">
      <LinkButton look="primary" big href={href}>
        {children}
      </LinkButton>
    </div>
  );
}

function Foot() {
  return (
    <>
      <LinkButton look="quiet" icon="menu" href={links.tips()}>
        {useTipsText().all}
      </LinkButton>
      <ByEar />
    </>
  );
}
