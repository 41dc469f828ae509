import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { useTold } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { Button, LinkButton } from "../controls/Button";
import { useTitle } from "../controls/Page";
import { announce, answer } from "../ear/announce";
import { refuse, useKeys } from "../ear/keys";
import { useMoveName } from "../table/narration";
import { ownHand, piles } from "../table/readings";
import { Table } from "../table/Table";
import type { Reader } from "../table/TableKeys";
import { Aside } from "./Aside";
import { useOnwardKey } from "./onward";
import { cardsElsewhere, type Question, type Try } from "./slips";
import { useCoachText } from "./text";

interface Props {
  position: Schemas["Position"];
  slip: Question;
  /** For one that is no move of the player's own: the tab's name, the table's heading, and what is asked. */
  title?: string;
  heading?: string;
  asks?: string;
  /** What the table does not show, drawn above the coach and said after the hand. */
  facts?: { shown: ComponentChildren; said: string };
  tools?: ComponentChildren;
  /** It opens with its answer on show. */
  answered?: boolean;
  /** The words on the button that leaves once it is solved. */
  onward: string;
  /** What that button does, if it is not to leave. */
  onOnward?(): void;
  onLeave(): void;
  /** Told of each try. Asking for the answer counts as a wrong one. */
  onTried?(right: boolean): void;
  /** Told when it is solved, or its answer is asked for. */
  onAnswered?(): void;
  read: Reader;
}

/** The table before a decision. Each try is judged, and the cards stay where they are. */
export function Puzzle({ position, slip, onward, onOnward, onLeave, onTried, read, ...props }: Props) {
  const t = useCoachText();
  const named = useMoveName();
  const told = useTold();
  const [tried, setTried] = useState<Try>();
  const [tries, count] = useState(0);
  const [shown, show] = useState(!!props.answered);
  const solved = shown || (tried && !tried.grade);
  useTitle(props.title ?? t.tryAgain);
  useEffect(() => void (solved && props.onAnswered?.()), [!solved]);

  function attempt(move: string) {
    const option = slip.options.find((each) => each.move === move);
    setTried(option);
    count(tries + 1);
    onTried?.(!option?.grade);
  }
  function giveUp() {
    if (!solved) onTried?.(false);
    show(true);
    count(tries + 1);
  }
  function said(): [string, string?, Try?] {
    const better = slip.played ? t.better : t.bestIs;
    if (shown) return [better(named(slip.better, slip.top_discard)), told(slip.reason), slip.played];
    if (!tried) return [props.asks ?? t.whatNow];
    if (tried.move === slip.better) return [t.best, told(slip.reason), slip.played];
    const move = named(tried.move, slip.top_discard);
    if (!tried.grade) return [t.goodToo(move)];
    // The card may be the right one, and the fault only in not closing with it.
    const unclosed = slip.better === tried.move.replace("discard", "close");
    return [t.costly(unclosed ? t.unclosed(move) : move), told(tried.cause?.fault) ?? t.tryOther, tried];
  }
  const [verdict, why, about] = said();
  // The same wrong move gets its answer again. A new position is read out, since it was not reached by playing.
  useEffect(() => {
    const hand = ownHand({ ...position, drawn: null }, position.hand);
    if (tries) answer([verdict, why].filter(Boolean).join(" "));
    else
      announce(
        [verdict, why, hand, !position.drawn && piles(position), props.facts?.said].filter(Boolean).join(" "),
      );
  }, [tries]);
  useKeys([{ command: "hint", key: t.answerKey, does: t.answer, press: giveUp }]);
  useOnwardKey(solved ? (onOnward ?? onLeave) : () => refuse(t.unsolved));
  return (
    <main class="coached puzzle" data-told={!!why}>
      <Table
        position={position}
        legal={solved ? undefined : position}
        opening={false}
        coached
        read={read}
        onMove={attempt}
        highlight={solved ? slip.better : null}
        barStart={
          <Button look="quiet" icon="back" onClick={onLeave}>
            {t.leave}
          </Button>
        }
        barEnd={
          <Button look="quiet" icon="bulb" onClick={giveUp}>
            {t.answer}
          </Button>
        }
        heading={props.heading}
        tools={props.tools}
        prompt={
          <>
            {props.facts?.shown}
            <div class="coach" data-slipped={!solved && !!tried}>
              <p>
                {verdict} <span>{why}</span>
              </p>
              {about && <Aside label={t.elsewhere(about.cause?.kind)} cards={cardsElsewhere(slip, about)} />}
            </div>
          </>
        }
        aside={
          <>
            {position.text && <LinkButton href={links.board(position.text)}>{t.askMaster}</LinkButton>}
            <Button look="primary" onClick={onOnward ?? onLeave}>
              {onward}
            </Button>
          </>
        }
      />
    </main>
  );
}
