import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Form } from "../../components/controls/fields";
import { Loading } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { NameField, SetupFields } from "../../components/setup/fields";
import { useLobbyText } from "../../components/setup/text";
import { playerName } from "../../device/settings";
import { stored } from "../../device/store";
import { useSite } from "../../transport/site";
import { openTable, type Setup } from "../../transport/tables";

const lastSetup = stored<Setup>("setup", { seats: 4, rules: null, clock: null, hints: false });

export default function NewTable() {
  const t = useLobbyText();
  const { route } = useLocation();
  const classic = useSite()?.presets.clasico;
  const [name, setName] = useState(playerName.get());
  const [chosen, choose] = useState(lastSetup.get());
  if (!classic) return <Loading />;
  const setup = { ...chosen, rules: { ...classic, ...chosen.rules } };

  async function create() {
    const { table } = await openTable(name, setup);
    playerName.set(name.trim());
    lastSetup.set(setup);
    route(`/t/${table}`, true);
  }
  return (
    <Page title={t.newTable}>
      <div class="paper">
        <Form action={t.create} onSubmit={create}>
          <NameField value={name} onChange={setName} />
          <SetupFields setup={setup} onChange={choose} />
        </Form>
      </div>
    </Page>
  );
}
