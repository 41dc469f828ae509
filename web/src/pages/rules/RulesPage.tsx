import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Card } from "../../components/cards/Card";
import { Problem } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { Loading, Notice } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { ShareButton } from "../../components/controls/ShareButton";
import { type Suit, SuitIcon } from "../../components/deck";
import { rulesInLink, useFromGame, useRulesQuery } from "../../components/rules/link";
import { WayOfPlaying } from "../../components/rules/WayOfPlaying";
import { sameRules, useWholeRules } from "../../components/rules/way";
import { ShowDown } from "../../components/score/ShowDown";
import { houseRules } from "../../device/houseRules";
import { useAddress, useOpeningQuery } from "../../navigation";
import { useRulebook } from "../../transport/referee";
import { Closes, Groups, Values } from "./Examples";
import { useRulesWords } from "./rulesWords";

const PLAYERS = ["Ana", "Luis", "Marta"];

export default function RulesPage() {
  const t = useRulesWords();
  const linked = rulesInLink(useOpeningQuery());
  const [house] = useState(() => (Object.keys(linked).length ? null : (houseRules.get() ?? {})));
  const [asked, ask] = useState<object>(house ?? linked);
  const { book, rules: chosen, choose, error } = useRulebook(asked);
  const home = useWholeRules(house ?? {});
  const query = useRulesQuery(book?.rules);
  const fromGame = useFromGame();
  // The plain address stands for one's own rules.
  const own = house && book && (!home || sameRules(book.rules, home));
  useAddress(book ? links.rules([...(own ? [] : query), ...fromGame]) : null);
  if (!book || !chosen) {
    if (error?.status !== 422) return <Loading online={!error} />;
    return (
      <Notice title={t.title} message={t.badLink}>
        <a class="button primary" href={links.rules([["preset", "clasico"]])} onClick={() => ask({})}>
          {t.classic}
        </a>
      </Notice>
    );
  }
  // The words wait for the examples, so that the two never disagree.
  const { rules } = book;
  return (
    <Page title={t.title}>
      <div class="fanned" aria-hidden="true">
        {book.hands
          .find(({ name }) => name === "chinchon")
          ?.verdict.best.groups.flat()
          .map((card, index) => (
            <span key={card} style={{ "--turn": index - 3 }}>
              <Card card={card} />
            </span>
          ))}
      </div>
      <p class="aim">{t.aim}</p>
      <WayOfPlaying rules={chosen} onChange={choose} refusal={error} />
      <Problem>{error?.message}</Problem>

      <Chapter suit="o" title={t.turn}>
        <p>{t.deal}</p>
        <ol class="turn plain-list">
          <li>
            <div class="cloth" aria-hidden="true">
              <Pile card={null} name={t.stock} />
              <Pile card="7o" name={t.pile} />
            </div>
            <p>
              <b>1. {t.draw}.</b> {t.drawHow}
            </p>
          </li>
          <li>
            <div class="cloth" aria-hidden="true">
              <span class="tossed">
                <Card card="12e" />
              </span>
              <Icon name="forward" />
              <Pile card="7o" name={t.pile} />
            </div>
            <p>
              <b>2. {t.discard}.</b> {t.discardHow}
            </p>
          </li>
        </ol>
        <p>{t.reshuffle(rules)}</p>
      </Chapter>
      <Chapter suit="c" title={t.groups}>
        <p>
          {t.grouping(rules)} {t.jokers(rules)}
        </p>
        <Groups book={book} valid />
        <Groups book={book} valid={false} />
      </Chapter>
      <Chapter suit="e" title={t.cards}>
        <p>{t.pack(rules)}</p>
        <p>{t.values(rules)}</p>
        <Values book={book} />
      </Chapter>
      <Chapter suit="b" title={t.closing}>
        <p>{t.close(rules)}</p>
        <Closes book={book} />
      </Chapter>
      <Chapter suit="o" title={t.counting(rules)}>
        <p>{t.layOff(rules)}</p>
        <ShowDown result={book.round} names={PLAYERS} />
      </Chapter>
      <Chapter suit="c" title={t.winning}>
        <p>{t.limit(rules)}</p>
        <p>{t.reentry(rules)}</p>
      </Chapter>

      <a class="button primary" href={links.lesson()}>
        <Icon name="bulb" /> {t.tryLesson}
      </a>
      <div class="row fill">
        <a class="button" href={links.referee([...query, ...fromGame])}>
          <Icon name="scales" /> {t.askReferee}
        </a>
        <ShareButton label={t.share} path={links.rules(query)} />
      </div>
    </Page>
  );
}

function Chapter({ suit, title, children }: { suit: Suit; title: string; children: ComponentChildren }) {
  return (
    <section class="paper stack chapter">
      <h2>
        <SuitIcon suit={suit} /> {title}
      </h2>
      {children}
    </section>
  );
}

function Pile({ card, name }: { card: string | null; name: string }) {
  return (
    <span>
      <Card card={card} />
      {name}
    </span>
  );
}
