import { useLocation } from "preact-iso";
import * as v from "valibot";
import { links, PUBLIC } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { Form } from "../../components/controls/fields";
import { Loading } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { useServerInfo } from "../../components/serverInfo";
import { NameField, PortraitField, SetupFields } from "../../components/setup/fields";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { CHOSEN_RULES } from "../../device/houseRules";
import { playerName } from "../../device/settings";
import { between, maybe, orNull, type Shape } from "../../device/shapes";
import { stored } from "../../device/store";
import { navigate } from "../../navigation";
import { openTable } from "../../transport/tables";
import type { Setup } from "../../transport/types";

const SETUP: Shape<Setup> = v.object({
  seats: v.fallback(between(2, 8), 4),
  rules: CHOSEN_RULES,
  clock: orNull(v.number()),
  hints: v.fallback(v.boolean(), false),
  memory_aid: maybe(v.boolean()),
});
const lastSetup = stored("setup", SETUP, v.parse(SETUP, {}));
// With a clock, since a stranger may simply go.
const lastPublicSetup = stored("publicSetup", SETUP, v.parse(SETUP, { clock: 60 }));

export default function NewTable() {
  const t = useSetupText();
  const classic = useServerInfo()?.presets.clasico;
  const [name, setName, forgetName] = useDraft("name", playerName.use());
  const listed = PUBLIC in useLocation().query;
  const kept = listed ? lastPublicSetup : lastSetup;
  const chosen = kept.use();
  if (!classic) return <Loading />;
  const setup = { ...chosen, rules: { ...classic, ...chosen.rules } };

  async function create() {
    const { table } = await openTable(name, { ...setup, public: listed });
    playerName.set(name.trim());
    forgetName();
    navigate(links.table(table), true);
  }
  return (
    <Page title={listed ? t.publicTable : t.newTable}>
      {listed ? (
        <p class="centered">{t.publicNote}</p>
      ) : (
        <LinkButton icon="phone" href={links.together()}>
          {t.orTogether}
        </LinkButton>
      )}
      <div class="paper">
        <Form action={t.create} onSubmit={create}>
          <NameField value={name} onChange={setName} />
          <PortraitField />
          <SetupFields setup={setup} onChange={kept.set} />
        </Form>
      </div>
    </Page>
  );
}
