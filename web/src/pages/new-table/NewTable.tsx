import { links } from "../../addresses";
import { Form } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { Loading } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { usable } from "../../components/rules/options";
import { useServerInfo } from "../../components/serverInfo";
import { NameField, PortraitField, SetupFields } from "../../components/setup/fields";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { playerName } from "../../device/settings";
import { stored } from "../../device/store";
import { navigate } from "../../navigation";
import { openTable } from "../../transport/tables";
import type { Setup } from "../../transport/types";

const lastSetup = stored<Setup>("setup", { seats: 4, rules: null, clock: null, hints: false });

export default function NewTable() {
  const t = useSetupText();
  const classic = useServerInfo()?.presets.clasico;
  const [name, setName, forgetName] = useDraft("name", playerName.use());
  const chosen = lastSetup.use();
  if (!classic) return <Loading />;
  const setup = { ...chosen, rules: { ...classic, ...usable(chosen.rules) } };

  async function create() {
    const { table } = await openTable(name, setup);
    playerName.set(name.trim());
    forgetName();
    navigate(links.table(table), true);
  }
  return (
    <Page title={t.newTable}>
      <a class="button" href={links.together()}>
        <Icon name="phone" />
        {t.orTogether}
      </a>
      <div class="paper">
        <Form action={t.create} onSubmit={create}>
          <NameField value={name} onChange={setName} />
          <PortraitField />
          <SetupFields setup={setup} onChange={lastSetup.set} />
        </Form>
      </div>
    </Page>
  );
}
