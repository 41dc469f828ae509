import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { screenReader } from "../../device/settings";
import type { RoundResult } from "../../transport/types";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { announce, useAnnounced } from "../ear/announce";
import { moveFocus } from "../ear/place";
import { Likeness } from "../portraits/Likeness";
import { ShowDown, type Showing } from "../score/ShowDown";
import { type Fate, useActs } from "./acts";
import { Heading } from "./Bar";
import { LaidOut } from "./LaidOut";
import { Moment } from "./Moment";
import { pointsInWords } from "./narration";
import { nameUnlessOwn, type Position, readerSeat, roundKey } from "./position";
import { beat, LANDING, reveal } from "./reveal";
import { useTableText } from "./text";

/** From the table beneath: what is being said, and a yes, once, for each round or game that it saw being played. */
export const Beneath = createContext({
  says: {} as Record<number, string | undefined>,
  sawEnd: (_: string): boolean => false,
  /** The rounds whose points have been announced. */
  told: new Set<string>(),
});

/** Time to read the last totals, before something else takes their place. */
const READING_MS = 1600;

interface Props {
  position: Position;
  /** Replaces "so-and-so closes", once the show-down has been acted. */
  title?: string;
  fate?: Fate;
  /** Shows the end at once. */
  still?: boolean;
  /** Takes the table once the show-down has been acted. The hands are listed under it. */
  summary?: ComponentChildren;
  /** The words and buttons at the foot. */
  children?: ComponentChildren;
}

/** The table at a round's end: the close's moment, every hand laid out, and the win's moment. A tap skips each. */
export function Results({ position, title, fate, still, summary, children }: Props) {
  const t = useTableText();
  const { result, players } = position;
  const { says, sawEnd, told } = useContext(Beneath);
  const stage = useRef<HTMLDivElement>(null);
  const { act, landing, pausing, skip, expire } = useActs(
    position,
    sawEnd,
    still || screenReader.get(),
    fate,
  );
  const [sums, showSums] = useState(false);
  // Dozens of cards are slow to lay out: that waits a frame, until the closing card is in the air and needs no script.
  const [waiting, wait] = useState(act === "counting");
  useEffect(() => wait(false), []);
  useLayoutEffect(() => {
    if (waiting || act !== "counting") return;
    const { finished, cancel } = reveal(stage.current as HTMLElement, result as RoundResult, landing);
    let timer = 0;
    void finished.then(() => {
      timer = setTimeout(expire, summary ? READING_MS : 0);
    });
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [waiting, act]);

  const moment = act && act !== "counting" && (
    <Moment
      key={act}
      kind={act}
      position={position}
      after={landing ? LANDING * beat() : 0}
      onSkip={skip}
      onDone={expire}
    />
  );
  useEffect(() => {
    if (result && !told.has(roundKey(position))) announce(pointsInWords(position));
    if (result) told.add(roundKey(position));
  }, []);
  useAnnounced(title?.replace(/[\p{L}\d]$/u, "$&."));
  // Not on the bar's heading, which a screen reader would read after the same words had been announced.
  const start = useRef<HTMLHeadingElement>(null);
  useEffect(() => moveFocus(start.current), [waiting || !!moment]);
  if (waiting || moment) return moment || null;

  const acting = act === "counting";
  const closer = nameUnlessOwn(position, result?.closer ?? null);
  const chinchon = result?.close === "chinchon";
  const outcome = chinchon ? t.chinchonBy(closer) : result?.close ? t.closedBy(closer) : t.noClose;
  const showing: Showing | undefined = result
    ? {
        result,
        names: players.map(({ name }) => name),
        row: position.sheet?.[position.round - 1],
        own: readerSeat(position),
        offers: position.offers,
        you: true,
        acted: acting,
      }
    : undefined;
  const listed = showing && (
    <ShowDown {...showing} face={(seat) => <Likeness {...players[seat]} seat={seat} among={players} />} />
  );
  const laidOut = showing && (acting || !summary);
  return (
    // biome-ignore lint/a11y: a tap anywhere does what the button at the foot does
    <div
      ref={stage}
      class="results"
      data-acting={acting}
      onClick={acting ? skip : undefined}
      onKeyDown={({ key }) => acting && /^(Enter|Escape| )$/.test(key) && skip()}
    >
      <Heading
        announced
        over={laidOut && title && !acting ? outcome : t.round(position.round)}
        festive={chinchon || (fate === "win" && !acting)}
        silent={!laidOut}
      >
        {(!acting && title) || outcome}
      </Heading>
      <h2 ref={start} class="unseen" tabIndex={-1}>
        {t.outcome}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list */}
      <section class={laidOut ? "results-table" : "results-body"} aria-label={t.hands} tabIndex={0}>
        {laidOut ? (
          <LaidOut position={position} showing={showing} says={says} />
        ) : (
          <>
            {summary}
            {listed && (
              <div class="paper stack tight">
                <h2>{outcome}</h2>
                {listed}
              </div>
            )}
          </>
        )}
      </section>
      <div class="results-foot" inert={pausing}>
        {acting ? (
          <Button look="quiet" class="skip">
            {t.skip}
          </Button>
        ) : (
          children
        )}
        {laidOut && !acting && showing.result.hands.length > 2 && (
          <Button look="quiet" class="sums" onClick={() => showSums(true)}>
            {t.showSums}
          </Button>
        )}
      </div>
      {sums && (
        <Dialog title={t.sums} wide onClose={() => showSums(false)}>
          {listed}
        </Dialog>
      )}
    </div>
  );
}
