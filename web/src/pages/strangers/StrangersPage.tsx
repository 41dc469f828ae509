import { links } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { Problem } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { useStrangerWords } from "../../components/strangers/text";
import { me } from "../../device/people";
import { isSearching, search } from "../../transport/queue";
import { usePublicTables } from "../../transport/strangers";
import { OpenTables } from "./OpenTables";
import { QuickGame, Waiting } from "./QuickGame";
import { useText } from "./text";

export default function StrangersPage() {
  const [t, { others }] = [useText(), useStrangerWords()];
  const { answer, error } = usePublicTables(2500);
  const [current, person] = [search.use(), me.use()];
  return (
    <Page title={others}>
      {current && isSearching(current) ? (
        <Waiting search={current} />
      ) : (
        <>
          <QuickGame crowd={error ? undefined : answer?.crowd} refusal={current?.refusal} />
          <Problem>{error?.message}</Problem>
          {answer && <OpenTables tables={answer.tables} />}
          <nav class="row fill">
            <LinkButton icon="steps" href={links.leaderboard()}>
              {t.leaderboard}
            </LinkButton>
            {person && <LinkButton href={links.profile(person.player)}>{t.myRating}</LinkButton>}
          </nav>
        </>
      )}
    </Page>
  );
}
