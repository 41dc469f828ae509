import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem, Select, usePointing, useRequest } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { useFormRules } from "../../components/rules/formRules";
import { WayOfPlaying } from "../../components/rules/WayOfPlaying";
import { FEWEST, filledIn, NameList } from "../../components/setup/NameList";
import { useSetupText } from "../../components/setup/text";
import { OrganiseLink } from "../../components/TournamentLink";
import { useDraft } from "../../device/draft";
import { sheetNames } from "../../device/typedNames";
import { navigate } from "../../navigation";
import { openSheet } from "../../transport/newSheets";
import { useWakingPocket } from "../../transport/pocket/install";
import { SCORING_FIELDS } from "./options";
import { useSheetText } from "./text";

export default function NewSheet() {
  const t = useSheetText();
  useWakingPocket();
  const { twoNames } = useSetupText();
  const [chosen, choose] = useFormRules("sheet");
  const [chosenDealer, setDealer, forgetDealer] = useDraft("firstDealer", 0);
  const { busy, problem, refusal, submitting } = useRequest();
  const form = usePointing(refusal);
  const players = filledIn(sheetNames.use());
  const dealer = chosenDealer < players.length ? chosenDealer : 0;

  async function start() {
    if (players.length < FEWEST) throw new Error(twoNames);
    const sheet = await openSheet(players, chosen, dealer);
    sheetNames.set(players);
    forgetDealer();
    navigate(links.sheet(sheet), true);
  }

  return (
    <Page title={t.title}>
      <form ref={form} class="stack" onSubmit={submitting(start)}>
        <section class="paper stack">
          {/* Above the names, which grow until the dock lies over whatever follows them. */}
          <WayOfPlaying rules={chosen} onChange={choose} fields={SCORING_FIELDS} refusal={refusal} />
          <div>
            <h2>{t.players}</h2>
            <p class="soft">{t.playersNote}</p>
          </div>
          <NameList store={sheetNames} />
          {players.length >= FEWEST && (
            <Select
              label={t.firstDealer}
              value={dealer}
              options={[...players.entries()]}
              onChange={setDealer}
            />
          )}
        </section>
        <div class="sheet-dock">
          <Problem>{problem}</Problem>
          <Button type="submit" look="primary" big aria-busy={busy}>
            {t.start}
          </Button>
        </div>
      </form>
      <OrganiseLink />
    </Page>
  );
}
