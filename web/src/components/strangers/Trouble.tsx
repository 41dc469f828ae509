import { useState } from "preact/hooks";
import type { Manners } from "../../transport/types";
import { ConfirmButton } from "../controls/Dialog";
import { Problem, Switch, useRequest } from "../controls/fields";
import { useStrangerWords } from "./text";

/** Mute, block and report, folded away. */
export function Trouble({ player, name, manners }: { player: string; name: string; manners: Manners }) {
  const t = useStrangerWords();
  const { problem, run } = useRequest();
  const [reported, setReported] = useState(false);
  const report = () => run(() => manners.report(player).then(() => setReported(true)));
  return (
    <details class="fold">
      <summary>{t.trouble(name)}</summary>
      <div class="stack tight">
        <Switch
          label={t.mute}
          note={t.muteNote}
          checked={manners.muted.includes(player)}
          onChange={(on) => manners.mute(player, on)}
        />
        <Switch
          label={t.block}
          note={t.blockNote}
          checked={manners.blocked.some((other) => other.player === player)}
          onChange={(on) => run(() => manners.block(player, on))}
        />
        {reported ? (
          <p role="status">{t.reported}</p>
        ) : (
          <ConfirmButton icon="flag" label={t.report} action={t.reportAction} onConfirm={report}>
            {t.reportNote(name)}
          </ConfirmButton>
        )}
        <Problem>{problem}</Problem>
      </div>
    </details>
  );
}
