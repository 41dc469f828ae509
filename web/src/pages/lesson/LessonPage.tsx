import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links } from "../../addresses";
import { useCardText } from "../../components/cards/text";
import { useOnwardKey } from "../../components/coach/onward";
import { Button, LinkButton } from "../../components/controls/Button";
import { RequestButton } from "../../components/controls/fields";
import { Loading } from "../../components/controls/Notice";
import { useTitle } from "../../components/controls/Page";
import { announce, answer } from "../../components/ear/announce";
import { moveFocus } from "../../components/ear/place";
import { speaking } from "../../components/ear/voice";
import { LADDER } from "../../components/setup/ladder";
import { nameAt } from "../../components/table/position";
import { Results } from "../../components/table/Results";
import { ownHand } from "../../components/table/readings";
import { Table } from "../../components/table/Table";
import { botRules } from "../../device/houseRules";
import { lessonOffered } from "../../device/settings";
import { navigate, useAddress } from "../../navigation";
import { readCommand } from "../../transport/commands";
import { asOneself } from "../../transport/oneself";
import { ownName } from "../../transport/players";
import { useQuery } from "../../transport/query";
import { playBots } from "../../transport/tables";
import type { Schemas } from "../../transport/types";
import { onwardButton, withKey } from "./coaching";
import { Extra } from "./Extra";
import { LayingOff } from "./LayingOff";
import { useLessonText } from "./text";

type Step = Schemas["LessonStep"];
type Line = keyof ReturnType<typeof useLessonText>["beats"];

/** What the coach says before each of the learner's moves. All lines but a move's last wait for "go on". */
const SCRIPT: Line[][] = [
  ["welcome", "draw"],
  ["run", "discard"],
  ["take"],
  ["set", "discardAgain"],
  ["drawAgain"],
  ["close"],
];
const OPPONENT_MS = 1300;

interface Beat extends Step {
  line?: Line;
}

function beatsOf(steps: Step[]): Beat[] {
  const script = [...SCRIPT];
  return steps.flatMap(({ view: common, move }): Beat[] => {
    const view = asOneself(common, ownName());
    const lines = (move && view.turn === view.seat && script.shift()) || [undefined];
    return lines.map((line, index) => ({ view, line, move: index === lines.length - 1 ? move : null }));
  });
}

/** What follows the close. */
const AFTERWARDS = ["layOff", "points", "joker", "chinchon"] as const;

export default function LessonPage() {
  const { answer: lesson, error } = useQuery<Schemas["Lesson"]>("/api/lesson", { host: "either" });
  const { query } = useLocation();
  const [at, goTo] = useState(Math.max(Math.trunc(Number(query.paso)) || 0, 0));
  const [attempt, setAttempt] = useState(0);
  useAddress(links.lesson(at ? [["paso", `${at}`]] : []));
  if (!lesson) return <Loading online={!error} />;
  function again() {
    goTo(0);
    setAttempt(attempt + 1);
  }
  return <Lesson key={attempt} lesson={lesson} at={at} onNext={() => goTo(at + 1)} onAgain={again} />;
}

interface Props {
  lesson: Schemas["Lesson"];
  at: number;
  onNext(): void;
  onAgain(): void;
}

function Lesson({ lesson, at, onNext, onAgain }: Props) {
  const t = useLessonText();
  const cards = useCardText();
  /** Wrong moves in a row. */
  const [slips, setSlips] = useState(0);
  const slipped = slips > 0;
  const voiceBusy = speaking.use();
  const beats = useMemo(() => beatsOf(lesson.steps), [lesson]);
  const { view, move, line } = (beats[at] ?? beats.at(-1)) as Beat;
  const stage = AFTERWARDS[at - beats.length + 1] ?? "chinchon";
  const watching = !!move && !line;
  useTitle(t.title);

  function next() {
    setSlips(0);
    onNext();
  }
  useEffect(() => {
    if (view.result) lessonOffered.set(false);
    if (!watching || voiceBusy) return;
    const timer = setTimeout(next, OPPONENT_MS);
    return () => clearTimeout(timer);
  }, [at, voiceBusy]);

  function correction() {
    const [action, card = view.top_discard ?? ""] = move?.split(" ") ?? [];
    if (action === "close") return t.closeInstead;
    const advice = action === "draw" ? t.notThatOne : action === "take" ? t.takeInstead : t.throwInstead;
    return advice(cards.the(card));
  }
  const said = slipped ? correction() : line ? t.beats[line] : watching && t.watch(nameAt(view, view.turn));
  // The table tells the opponent's turn, and what follows the close has words of its own.
  const first = useRef(at).current;
  useEffect(() => {
    const hand = at === first ? ` ${ownHand({ ...view, drawn: null }, view.hand)}` : "";
    if (line) announce(withKey(t.beats[line] + hand, move));
    else if (view.result && stage === "points") announce(withKey(t.lastWords(view.rules.limit)));
  }, [at]);
  useEffect(() => void (slipped && answer(withKey(correction(), move))), [slips]);
  useOnwardKey(() => {
    const button = onwardButton();
    if (button) button.click();
    else answer(line ? withKey(t.beats[line], move) : t.watch(nameAt(view, view.turn)));
  });
  const steps = (some: Beat[]) => some.filter((beat) => beat.line || beat.view.result).length;
  const leave = (
    <LinkButton look="quiet" icon="back" href={links.home()} onClick={() => lessonOffered.set(false)}>
      {t.leave}
    </LinkButton>
  );
  const onward = (
    <Button look="primary" big onClick={next}>
      {t.onward}
    </Button>
  );

  return (
    <main class="lesson coached">
      <Table
        position={view}
        legal={line && move ? view : undefined}
        onMove={(tried) => (tried === move ? next() : setSlips(slips + 1))}
        onChosen={(card) => move === `discard ${card}` && setSlips(0)}
        highlight={line && move}
        barStart={leave}
        barEnd={<p class="lesson-progress">{t.progress(steps(beats.slice(0, at + 1)), steps(beats))}</p>}
        prompt={
          <p class="coach" data-slipped={slipped}>
            {said}
          </p>
        }
        aside={line && !move ? <GoOn key={at} label={at ? t.onward : t.begin} onPress={next} /> : undefined}
        opening={false}
        coached
        read={readCommand}
      >
        {view.result &&
          (stage === "layOff" ? (
            <LayingOff view={view} result={view.result} onDone={next} />
          ) : stage === "points" ? (
            <Results position={view} title={t.points} still>
              <p>{t.lastWords(view.rules.limit)}</p>
              {onward}
            </Results>
          ) : stage === "joker" ? (
            <Extra key={stage} example={lesson.joker} words={t.joker(view.rules.joker_points)}>
              {onward}
            </Extra>
          ) : (
            <Extra key={stage} example={lesson.chinchon} words={t.chinchon}>
              <Ending onAgain={onAgain} />
            </Extra>
          ))}
      </Table>
    </main>
  );
}

function GoOn({ label, onPress }: { label: string; onPress(): void }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    moveFocus(place.current?.querySelector("button"));
  }, []);
  return (
    <div ref={place} class="go-on">
      <Button look="primary" big onClick={onPress}>
        {label}
      </Button>
    </div>
  );
}

function Ending({ onAgain }: { onAgain(): void }) {
  const t = useLessonText();
  const play = async () =>
    navigate(links.table(await playBots(ownName(), [LADDER[0].level], botRules.get())));
  return (
    <>
      <RequestButton problemAbove look="primary" request={play}>
        {t.play}
      </RequestButton>
      <div class="row fill">
        <LinkButton href={links.tips()}>{t.tips}</LinkButton>
        <Button onClick={onAgain}>{t.again}</Button>
      </div>
    </>
  );
}
