import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { later } from "../../components/controls/later";
import { Portrait } from "../../components/portraits/Portrait";
import { HouseQuestions } from "../../components/rules/later";
import { useWayLine, useWayText } from "../../components/rules/way";
import { useRival } from "../../components/setup/ladder";
import { useSetupText } from "../../components/setup/text";
import { botRules, useUnasked } from "../../device/houseRules";
import { savedTables } from "../../device/savedGames";
import { botCount, soloMemoryAid } from "../../device/solo";
import { navigate } from "../../navigation";
import { ownName } from "../../transport/players";
import { playBots } from "../../transport/tables";
import { Legend } from "./Step";
import { useHomeText } from "./text";

const OptionsDialog = later(async () => (await import("./OptionsDialog")).OptionsDialog);

/** One tap to a game against the bots, and under it the way of playing, which opens the options. */
export function PlayNow({ first, onStarting }: { first: boolean; onStarting(starting: boolean): void }) {
  const t = useHomeText();
  const { levels } = useSetupText();
  const { busy, problem, refusal, run } = useRequest();
  const [choosing, choose] = useState(false);
  // What was chosen for the game cannot be played, so show where to change it.
  const badChoice = refusal?.details?.field ? refusal : null;
  useEffect(() => void (badChoice && choose(true)), [badChoice]);
  const [{ level, name: rival, portrait }, bots] = [useRival(), botCount.use()];
  const [line, { question }] = [useWayLine(botRules.use()), useWayText()];
  const [asking, ask] = useState(false);
  const played = Object.values(savedTables.use()).some(({ over }) => over);
  const due = useUnasked() && played;

  async function play() {
    const rivals = Array(bots).fill(level);
    onStarting(true);
    try {
      navigate(links.table(await playBots(ownName(), rivals, botRules.get(), soloMemoryAid.get())));
    } catch (error) {
      onStarting(false);
      throw error;
    }
  }
  return (
    <>
      <Button look={first ? "primary" : undefined} class="step" aria-busy={busy} onClick={() => run(play)}>
        <Portrait portrait={portrait} />
        <Legend title={t.play} note={t.against(rival, bots - 1, levels[level])} />
      </Button>
      <Problem>{badChoice ? null : problem}</Problem>
      <Button look="quiet" class="way-line" data-asks={due} onClick={() => (due ? ask : choose)(true)}>
        <span>{line}</span> <b>{due ? question : t.change}</b>
      </Button>
      {asking && <HouseQuestions onClose={() => ask(false)} />}
      {choosing && <OptionsDialog refused={badChoice} onPlay={play} onClose={() => choose(false)} />}
    </>
  );
}
