import { useState } from "preact/hooks";
import type { Manners } from "../../transport/types";
import { Button } from "../controls/Button";
import { Confirm } from "../controls/Dialog";
import { Problem, Switch, useRequest } from "../controls/fields";
import { useStrangerWords } from "./text";

/** Mute, block and report, folded away. */
export function Trouble({ player, name, manners }: { player: string; name: string; manners: Manners }) {
  const t = useStrangerWords();
  const { problem, run } = useRequest();
  const [report, setReport] = useState<"asking" | "sent" | null>(null);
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
        {report === "sent" ? (
          <p role="status">{t.reported}</p>
        ) : (
          <Button icon="flag" onClick={() => setReport("asking")}>
            {t.report}
          </Button>
        )}
        <Problem>{problem}</Problem>
      </div>
      {report === "asking" && (
        <Confirm
          title={t.report}
          action={t.reportAction}
          onConfirm={() => run(() => manners.report(player).then(() => setReport("sent")))}
          onClose={() => setReport(null)}
        >
          {t.reportNote(name)}
        </Confirm>
      )}
    </details>
  );
}
