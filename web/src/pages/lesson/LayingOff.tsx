import { useEffect, useState } from "preact/hooks";
import { Card } from "../../components/cards/Card";
import { rankOf, useCardText } from "../../components/cards/text";
import { Button } from "../../components/controls/Button";
import { announce } from "../../components/ear/announce";
import { Heading } from "../../components/table/Bar";
import { nameAt } from "../../components/table/position";
import type { RoundResult, Schemas, TableView } from "../../transport/types";
import { withKey } from "./coaching";
import { useLessonText } from "./text";

type LaidCard = Schemas["LaidCard"];

/** A game lays off for the players. The lesson has the learner do by hand what the referee did. */
export function LayingOff({
  view,
  result,
  onDone,
}: {
  view: TableView;
  result: RoundResult;
  onDone(): void;
}) {
  const t = useLessonText();
  const cards = useCardText();
  const [laid, setLaid] = useState(false);
  const own = result.lay_offs.find(({ seat }) => seat === view.seat) as LaidCard;
  const theirs = result.lay_offs.find(({ seat }) => seat !== view.seat) as LaidCard;
  const opponent = nameAt(view, own.owner);
  const said = laid ? t.laidOff(cards.the(theirs.card)) : t.layOffHow(cards.the(own.card), opponent);
  useEffect(() => announce(withKey(said)), [said]);

  const growing = ({ owner, group, card }: LaidCard, caption: string) => {
    const run = result.hands.find(({ seat }) => seat === owner)?.groups[group] ?? [];
    return (
      <figure>
        <figcaption>{caption}</figcaption>
        <div class="growing">
          {[...run, card]
            .sort((a, b) => rankOf(a) - rankOf(b))
            .map((member) => (
              <span key={member} class={member !== card ? undefined : laid ? "arrived" : "awaited"}>
                {(member !== card || laid) && <Card card={member} />}
              </span>
            ))}
        </div>
      </figure>
    );
  };

  return (
    <div class="results laying-off">
      <Heading>{t.layOff}</Heading>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="results-body" aria-label={t.layOff} tabIndex={0}>
        <p class="coach">{said}</p>
        <div class="runs">
          {growing(own, t.groupOf(opponent))}
          {laid ? (
            growing(theirs, t.ownGroup)
          ) : (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the button below does the same
            <figure onClick={() => setLaid(true)}>
              <figcaption>{t.ownLoose}</figcaption>
              <div class="growing">
                <span class="to-lay">
                  <Card card={own.card} />
                </span>
              </div>
            </figure>
          )}
        </div>
      </section>
      <div class="results-foot">
        <div class="stack">
          <Button look="primary" big onClick={() => (laid ? onDone() : setLaid(true))}>
            {laid ? t.seePoints : t.lay(cards.the(own.card))}
          </Button>
        </div>
      </div>
    </div>
  );
}
