import { FormDialog } from "../../../components/controls/Dialog";
import { partsOf } from "../../../components/controls/fields";
import { PortraitPicker } from "../../../components/portraits/PortraitPicker";
import { RulesEditor } from "../../../components/rules/RulesEditor";
import { Fact, RulesSummary } from "../../../components/rules/RulesSummary";
import { NameField, TableFields } from "../../../components/setup/fields";
import { DaysField, SeatsField, useTurnsSetupText } from "../../../components/setup/TurnsFields";
import { useSetupText } from "../../../components/setup/text";
import { borrowed } from "../../../device/borrowed";
import { useDraft } from "../../../device/draft";
import { me } from "../../../device/people";
import { portrait } from "../../../device/portrait";
import { playerName } from "../../../device/settings";
import { changeMe } from "../../../transport/players";
import type { AtTable } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import { useLobbyText } from "./text";

type Props = AtTable & { onClose(): void };

const setupOf = ({ seats, rules, clock, hints, memory_aid, by_turns, days }: TableView) => ({
  seats,
  rules,
  clock,
  hints,
  memory_aid,
  by_turns,
  days,
});

export function SetupDialog({ view, call, onClose }: Props) {
  const t = useLobbyText();
  const [setup, change, forget] = useDraft(`setup ${view.table}`, setupOf(view));
  const part = partsOf(setup, change);
  const seats = view.public || view.by_turns ? setup.seats : undefined;
  const save = () => call("PUT", "/setup", { ...setup, pace: view.pace, seats });
  return (
    <FormDialog title={t.change} onSubmit={() => save().then(forget).then(onClose)} onClose={onClose}>
      <RulesEditor rules={setup.rules} onChange={(rules) => change({ ...setup, rules })} />
      {setup.by_turns && (
        <>
          <SeatsField {...part("seats")} />
          <DaysField {...part("days")} />
        </>
      )}
      <TableFields setup={setup} sized={view.public} onChange={change} />
    </FormDialog>
  );
}

export function RenameDialog({ view, call, onClose }: Props) {
  const t = useLobbyText();
  const own = view.players[view.seat ?? -1];
  const chosen = own?.faceless ? undefined : own?.portrait;
  const [self, change, forget] = useDraft("self", { name: own?.name ?? "", portrait: chosen });
  async function rename() {
    await call("PUT", "/name", { name: self.name });
    // The seat may be somebody else's, who has borrowed the phone.
    const resident = !borrowed.get(view.table);
    if (resident) playerName.set(self.name.trim());
    if (self.portrait && self.portrait !== chosen) {
      await call("PUT", "/portrait", { portrait: self.portrait });
      if (resident) portrait.set(self.portrait);
    }
    if (resident && own && me.get()?.name === own.name) changeMe(self).catch(() => null);
    forget();
    onClose();
  }
  return (
    <FormDialog title={t.rename} onSubmit={rename} onClose={onClose}>
      <NameField value={self.name} onChange={(name) => change({ ...self, name })} />
      <PortraitPicker value={self.portrait} onChange={(portrait) => change({ ...self, portrait })} />
    </FormDialog>
  );
}

export function TableRules({ view }: { view: TableView }) {
  const [t, turns] = [useSetupText(), useTurnsSetupText()];
  return (
    <RulesSummary rules={view.rules} inPlay={view.phase !== "over"}>
      {view.by_turns ? (
        <Fact label={turns.deadline} value={turns.days(view.days)} />
      ) : (
        <Fact label={t.clock} value={t.seconds(view.clock)} />
      )}
      {view.reserve > 0 && <Fact label={t.reserve} value={t.seconds(view.reserve)} />}
      <Fact label={t.hints} value={t.allowed(view.hints)} />
      <Fact label={t.memoryAid} value={t.allowed(view.memory_aid)} />
    </RulesSummary>
  );
}
