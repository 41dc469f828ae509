import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { copiesOf } from "../../components/cards/hand";
import { LinkButton } from "../../components/controls/Button";
import { Choices, Problem } from "../../components/controls/fields";
import { Loading, Notice } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { ShareButton } from "../../components/controls/ShareButton";
import { rulesInLink, useFromGame, useRulesQuery } from "../../components/rules/link";
import { FIELDS } from "../../components/rules/options";
import { WayOfPlaying } from "../../components/rules/WayOfPlaying";
import { houseRules } from "../../device/houseRules";
import { useAddress, useOpeningQuery } from "../../navigation";
import { useQuery } from "../../transport/query";
import { useRulebook } from "../../transport/referee";
import { sheetPath } from "../../transport/sheets";
import type { Schemas } from "../../transport/types";
import { OneHand } from "./OneHand";
import { boardText, type Position, positionIn, positionQuery, seatedAs } from "./position";
import { OpenSheets, stillIn, ToSheet } from "./Sheets";
import { useRefereeText } from "./text";
import { WholeRound } from "./WholeRound";

type Sheet = Schemas["SheetView"];

const OF_THE_WHOLE_GAME = ["limit", "rounds", "reentries", "reentry_min_players"];
const OF_A_ROUND = FIELDS.filter((field) => !OF_THE_WHOLE_GAME.includes(field));

export default function RefereePage({ query }: { query?: object }) {
  return <Linked key={JSON.stringify(query)} />;
}

/** Reads the link once, and fetches the score sheet that it names. */
function Linked() {
  const t = useRefereeText();
  const search = useOpeningQuery();
  const query = new URLSearchParams(search);
  const id = query.get("sheet");
  const { answer: sheet, error } = useQuery<Sheet>(id && sheetPath(id), { host: "either" });
  const names = sheet ? stillIn(sheet).map((seat) => sheet.players[seat] ?? "") : [];
  // A sheet's own link has no hands, and counts its `closer` among all its players.
  const position = positionIn(search, query.has("hand") ? names : sheet?.players);
  if (!position) return <BadLink message={t.badLink} />;
  // A link with cards and no rules means the classic ones, as it always has.
  const bare = !query.has("cards") && !query.has("hand") && !Object.keys(rulesInLink(search)).length;
  if (!id) return <Referee start={position} asked={bare ? (houseRules.get() ?? {}) : rulesInLink(search)} />;
  if (!sheet)
    return error && !error.passing ? <BadLink message={error.message} /> : <Loading online={!error} />;
  if (sheet.winner !== null || sheet.offers.length) {
    return (
      <Notice title={t.title} message={sheet.offers.length ? t.answerOffers : t.sheetOver}>
        <LinkButton look="primary" href={links.sheet(sheet.sheet)}>
          {t.backToSheet}
        </LinkButton>
      </Notice>
    );
  }
  const start = seatedAs(names, position);
  const hands = ({ players }: Position) => players.filter(({ cards }) => cards.length).length;
  return <Referee start={start} asked={sheet.rules} sheet={sheet} surplus={hands(start) < hands(position)} />;
}

function BadLink({ message }: { message: string }) {
  const t = useRefereeText();
  return (
    <Notice title={t.title} message={message}>
      <LinkButton look="primary" href={links.referee()}>
        {t.startAfresh}
      </LinkButton>
    </Notice>
  );
}

interface Props {
  start: Position;
  asked: object;
  sheet?: Sheet;
  /** More hands had been entered than the sheet has players. */
  surplus?: boolean;
}

function Referee({ start, asked, sheet, surplus }: Props) {
  const t = useRefereeText();
  const [position, setPosition] = useState(start);
  const change = (changes: Partial<Position>) => setPosition((before) => ({ ...before, ...changes }));
  const { question, cards, players, closer } = position;
  const seats = sheet?.players.length ?? (question === "round" ? players.length : undefined);
  const { book, rules, choose, error } = useRulebook(asked, seats);
  const rulesQuery = useRulesQuery(book?.rules);
  const fromGame = useFromGame();
  const query = [...positionQuery(position), ...rulesQuery];
  // The referee takes a card that is there twice to mean two packs.
  const doubled = book?.pack.some(({ card, copies }) => copiesOf(card, cards) > copies);
  const boardRules = useRulesQuery(book && doubled ? { ...book.rules, packs: 2 } : book?.rules);
  const board = fromGame.length ? null : links.board(boardText(cards, seats ?? 2, boardRules));
  const withSheet = (id: string) => links.referee([["sheet", id], ...positionQuery(position)]);
  useAddress(!book ? null : sheet ? withSheet(sheet.sheet) : links.referee([...query, ...fromGame]));
  if (!book || !rules) {
    return error?.status === 422 ? <BadLink message={t.badLink} /> : <Loading online={!error} />;
  }
  return (
    <Page title={t.title} wide>
      {surplus && <p class="note">{t.surplus}</p>}
      <div class="questions">
        <Choices<Position["question"]>
          label={t.question}
          value={question}
          options={[
            ["hand", t.hand],
            ["round", t.round],
          ]}
          onChange={(question) => change({ question })}
        />
      </div>
      {question === "round" && !sheet && <OpenSheets linkWith={withSheet} />}
      {question === "hand" ? (
        <OneHand book={book} cards={cards} board={board} onChange={(cards) => change({ cards })} />
      ) : (
        <WholeRound
          book={book}
          players={players}
          closer={closer}
          totals={sheet && stillIn(sheet).map((seat) => sheet.totals[seat] ?? 0)}
          onChange={change}
          onward={(result, names) => (
            <ToSheet result={result} names={names} rules={book.rules} sheet={sheet} />
          )}
        />
      )}
      <Problem>{error?.status === 422 ? error.message : null}</Problem>
      {!sheet && (
        <WayOfPlaying
          rules={rules}
          onChange={choose}
          refusal={error}
          fields={rules.close_over_limit ? OF_A_ROUND : [...OF_A_ROUND, "limit"]}
        />
      )}
      <div class="row fill">
        {sheet && (
          <LinkButton icon="sheet" href={links.sheet(sheet.sheet)}>
            {t.backToSheet}
          </LinkButton>
        )}
        <ShareButton label={t.share} path={links.referee(query)} />
        <LinkButton icon="book" href={links.rules([...rulesQuery, ...fromGame])}>
          {t.readRules}
        </LinkButton>
      </div>
    </Page>
  );
}
