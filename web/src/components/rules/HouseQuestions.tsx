import "./styles/choice.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { botRules, houseAsked, houseRules } from "../../device/houseRules";
import { dialect, language } from "../../device/settings";
import { between, recordOf } from "../../device/shapes";
import { stored } from "../../device/store";
import { openLayer } from "../../navigation";
import type { RulesView } from "../../transport/types";
import { CardRow } from "../cards/Card";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { RequestButton } from "../controls/fields";
import { Icon } from "../controls/Icon";
import { useAnnounced } from "../ear/announce";
import { speak } from "../ear/voice";
import { CRIES, DIALECTS, sampleOf } from "./DialectField";
import { type Answer, QUESTIONS, type Topic, useQuestionText } from "./questions";
import { useRulesText } from "./text";
import { useWayLine, useWayText, useWholeRules } from "./way";

// The words come before the first question that uses them.
const STEPS: (Topic | "words")[] = ["pack", "jokers", "words", "close", "figures", "limit", "reentries"];

/** The step reached, and which answer was given at each. */
const PROGRESS = v.object({ at: between(0, STEPS.length), given: recordOf(between(0, 9)) });
const UNBEGUN: v.InferOutput<typeof PROGRESS> = { at: 0, given: {} };
const unfinished = stored("houseAnswers", PROGRESS, UNBEGUN);

interface Props {
  /** Told of the answers, once they are the house's rules. */
  onChange?(rules: RulesView): void;
  /** Deals the game that was waiting for the answers, also if they are skipped. */
  onPlay?(): Promise<unknown>;
  onClose(): void;
}

/** "¿Cómo se juega en tu casa?", one question at a time. It goes on where it was left, and counts at its end. */
export function HouseQuestions({ onChange, onPlay, onClose }: Props) {
  const [t, way, { done }] = [useQuestionText(), useWayText(), useRulesText()];
  const spanish = language.use() === "es";
  const steps = STEPS.filter((step) => spanish || step !== "words");
  const [progress, setProgress] = useState(unfinished.get);
  const { given } = progress;
  const at = Math.min(progress.at, steps.length);
  const parts = Object.entries(QUESTIONS).flatMap(
    ([topic, answers]) => answers[given[topic] ?? -1]?.rules ?? [],
  );
  const chosen: Partial<RulesView> = Object.assign({}, botRules.use(), ...parts);
  const [rules, line] = [useWholeRules(chosen), useWayLine(chosen)];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => unfinished.set(progress), [progress]);
  useEffect(() => heading.current?.focus(), [at]);
  if (!rules) return null;

  const step = steps[at];
  const go = (at: number) => setProgress(({ given }) => ({ at, given }));
  function answerWith(index?: number) {
    const others = Object.entries(given).filter(([topic]) => topic !== step);
    setProgress({
      at: at + 1,
      given: Object.fromEntries(index === undefined ? others : [...others, [step, index]]),
    });
  }
  /** At the end the answers count. At the start, the question is declined. */
  const settle = () => {
    if (!step && parts.length) {
      houseRules.set(rules);
      onChange?.(rules);
    }
    houseAsked.set(true);
    unfinished.set(UNBEGUN);
  };
  async function leave() {
    settle();
    await (onPlay ?? onClose)();
  }
  function close() {
    if (!step) settle();
    onClose();
  }
  function asked(): [string, ComponentChildren] {
    if (!step) return [t.settled, <Settled key="" rules={rules as RulesView} line={line} />];
    if (step === "words")
      return [
        "¿Con qué palabras?",
        DIALECTS.map(([each, place], index) => (
          <Pick
            key={each}
            answer={place}
            note={sampleOf(each)}
            chosen={given.words === index}
            onPick={() => {
              dialect.set(each);
              answerWith(index);
            }}
          >
            <span class="cry">{CRIES[each]}</span>
          </Pick>
        )),
      ];
    const [question, ...answers] = t[step];
    const picks = answers.map(([answer, note], index) => {
      const { cards, mark } = QUESTIONS[step][index] as Answer;
      return (
        <Pick
          key={answer}
          {...{ answer, note }}
          chosen={given[step] === index}
          onPick={() => answerWith(index)}
        >
          {cards ? <CardRow cards={cards} /> : <span class="medallion">{mark}</span>}
        </Pick>
      );
    });
    return [question, picks];
  }
  const [question, answers] = asked();
  useAnnounced(question, (words) => speak(words)); // a screen reader has the heading
  return (
    <>
      <Dialog title={way.question} onClose={close}>
        <div class="house-question">
          <h3 ref={heading} tabIndex={-1}>
            {step && <small class="soft">{t.step(at + 1, steps.length)}</small>} {question}
          </h3>
          <div key={at} class="house-answers">
            {answers}
          </div>
          <div class="row fill">
            {at ? (
              <Button look="quiet" icon="back" onClick={() => go(at - 1)}>
                {t.back}
              </Button>
            ) : (
              <RequestButton look="quiet" request={leave}>
                {t.skip}
              </RequestButton>
            )}
            {step ? (
              <Button look="quiet" onClick={() => answerWith()}>
                {t.unsure} <Icon name="forward" />
              </Button>
            ) : (
              <RequestButton look="primary" request={leave}>
                {onPlay ? t.play : done}
              </RequestButton>
            )}
          </div>
        </div>
      </Dialog>
      {steps.slice(0, at).map((passed, index) => (
        <Passed key={passed} onBack={() => go(index)} />
      ))}
    </>
  );
}

/** A question that Back returns to. Escape still closes the window. */
function Passed({ onBack }: { onBack(): void }) {
  useLayoutEffect(() => openLayer(onBack), []);
  return null;
}

interface PickProps {
  answer: string;
  note?: string;
  chosen: boolean;
  onPick(): void;
  /** Its picture. */
  children: ComponentChildren;
}

function Pick({ answer, note, chosen, onPick, children }: PickProps) {
  return (
    <button type="button" class="option pictured" aria-current={chosen} onClick={onPick}>
      <span aria-hidden="true">{children}</span>
      <span>
        <b>{answer}</b> <small>{note}</small>
      </span>
    </button>
  );
}

/** The answers, as one hand of cards and a line. */
function Settled({ rules, line }: { rules: RulesView; line: string }) {
  const t = useQuestionText();
  const wild = rules.jokers ? ["J"] : rules.wild_ace ? ["1o"] : [];
  const cards = ["5c", "6c", "7c", ...(rules.pack === 48 ? ["8c", "9c"] : []), "10c", "11c", "12c", ...wild];
  return (
    <div class="house-settled stack tight centered">
      <span aria-hidden="true">
        <CardRow cards={cards.slice(-7)} />
      </span>
      <b>{line}</b>
      {rules.reentries !== 0 && <span>{t.reentering}</span>}
      <p class="soft">{t.where}</p>
    </div>
  );
}
