import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { FormDialog } from "../../components/controls/Dialog";
import { Choices, Problem, type Refusal, useRequest } from "../../components/controls/fields";
import { Portrait } from "../../components/portraits/Portrait";
import { RulesEditor } from "../../components/rules/RulesEditor";
import { useServerInfo } from "../../components/serverInfo";
import { counted, MemoryAidField, NameField, PortraitField } from "../../components/setup/fields";
import { LevelField } from "../../components/setup/LevelField";
import { useRival } from "../../components/setup/ladder";
import { useSetupText } from "../../components/setup/text";
import { playerName } from "../../device/settings";
import { between } from "../../device/shapes";
import { soloMemoryAid, soloRules } from "../../device/solo";
import { stored } from "../../device/store";
import { navigate } from "../../navigation";
import { ownName } from "../../transport/players";
import { playBots } from "../../transport/tables";
import { Legend } from "./Step";
import { useHomeText } from "./text";

const botCount = stored("bots", between(1, 7), 1);

/** One tap to a game against the bots. */
export function PlayNow({ first }: { first: boolean }) {
  const t = useHomeText();
  const { levels } = useSetupText();
  const { busy, problem, refusal, run } = useRequest();
  const [choosing, choose] = useState(false);
  // What was chosen for the game cannot be played, so show where to change it.
  const badChoice = refusal?.details?.field ? refusal : null;
  useEffect(() => void (badChoice && choose(true)), [badChoice]);
  const [{ level, name: rival, portrait }, bots] = [useRival(), botCount.use()];

  async function play() {
    const rivals = Array(bots).fill(level);
    navigate(links.table(await playBots(ownName(), rivals, soloRules.get(), soloMemoryAid.get())));
  }
  return (
    <>
      <Button look={first ? "primary" : undefined} class="step" aria-busy={busy} onClick={() => run(play)}>
        <Portrait portrait={portrait} />
        <Legend title={t.play} note={t.against(rival, bots - 1, levels[level])} />
      </Button>
      <Problem>{badChoice ? null : problem}</Problem>
      <Button look="quiet" class="aside" onClick={() => choose(true)}>
        {t.change}
      </Button>
      {choosing && <OptionsDialog refused={badChoice} onPlay={play} onClose={() => choose(false)} />}
    </>
  );
}

interface OptionsProps {
  refused: Refusal | null;
  onPlay(): Promise<void>;
  onClose(): void;
}

function OptionsDialog({ refused, onPlay, onClose }: OptionsProps) {
  const t = useHomeText();
  const classic = useServerInfo()?.presets.clasico;
  const chosen = soloRules.use();
  const rules = classic && { ...classic, ...chosen };
  return (
    <FormDialog title={t.options} action={t.play} refused={refused} onSubmit={onPlay} onClose={onClose}>
      <LevelField />
      <Choices label={t.bots} value={botCount.use()} options={counted(1, 7)} onChange={botCount.set} />
      <NameField value={playerName.use()} onChange={playerName.set} />
      <PortraitField />
      <MemoryAidField value={soloMemoryAid.use()} onChange={soloMemoryAid.set} />
      <details class="fold">
        <summary>{t.rules}</summary>
        {rules && <RulesEditor rules={rules} onChange={soloRules.set} />}
      </details>
    </FormDialog>
  );
}
