import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../../components/cards/Card";
import { Button } from "../../components/controls/Button";
import { announce } from "../../components/ear/announce";
import { cardsInWords } from "../../components/ear/hands";
import { moveFocus } from "../../components/ear/place";
import { Heading } from "../../components/table/Bar";
import { capital } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { onwardButton, withKey } from "./coaching";

interface Props {
  example: Schemas["Example"];
  words: { title: string; before: string; act: string; after: string };
  /** What to do next, once the card is in its place. */
  children: ComponentChildren;
}

/** Something that the round did not bring: a group with a gap, which the learner fills. */
export function Extra({ example: { group, missing }, words, children }: Props) {
  const [placed, place] = useState(false);
  useEffect(() => {
    const cards = capital(cardsInWords(group.filter((card) => card !== missing)));
    announce(withKey(placed ? words.after : `${words.before} ${cards}.`));
    if (placed) moveFocus(onwardButton());
  }, [placed]);
  return (
    <div class="results">
      <Heading>{words.title}</Heading>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="results-body extra" aria-label={words.title} tabIndex={0}>
        <p class="coach">{placed ? words.after : words.before}</p>
        <div class="growing" style={{ "--places": group.length }}>
          {group.map((card) => (
            <span key={card} class={card !== missing ? undefined : placed ? "arrived" : "awaited"}>
              {(card !== missing || placed) && <Card card={card} />}
            </span>
          ))}
        </div>
        {!placed && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the button below does the same
          <figure class="growing" onClick={() => place(true)}>
            <span class="to-lay">
              <Card card={missing} />
            </span>
          </figure>
        )}
      </section>
      <div class="results-foot">
        <div class="stack tight">
          {placed ? (
            children
          ) : (
            <Button look="primary" big onClick={() => place(true)}>
              {words.act}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
