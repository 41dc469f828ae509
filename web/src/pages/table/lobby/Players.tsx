import { Button } from "../../../components/controls/Button";
import { Problem, useRequest } from "../../../components/controls/fields";
import { Portrait } from "../../../components/portraits/Portrait";
import { botLevel, LevelField } from "../../../components/setup/fields";
import { useSetupText } from "../../../components/setup/text";
import type { SeatApi } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import { useLobbyText } from "./text";

export function Players({ view, call }: { view: TableView; call: SeatApi }) {
  const t = useLobbyText();
  const { levels } = useSetupText();
  const { busy, problem, run } = useRequest();
  const hosting = view.seat === view.host;
  const free = view.seats - view.players.length;
  return (
    <section class="paper stack tight">
      <h2 aria-live="polite">{t.players(view.players.length, view.seats)}</h2>
      <ol class="plain-list seated">
        {view.players.map(({ name, bot, connected, portrait }, seat) => (
          <li key={seat}>
            <Portrait portrait={portrait} seat={seat} />
            <p>
              <b>{name}</b>{" "}
              <span class="soft">
                {[
                  seat === view.seat && t.you,
                  seat === view.host && t.host,
                  bot ? `bot · ${levels[bot]}` : !connected && seat !== view.seat && t.away,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </p>
            {hosting && seat !== view.seat && (
              <Button
                look="quiet"
                icon="close"
                aria-label={t.remove(name)}
                onClick={() => run(() => call("DELETE", `/seats/${seat}`))}
              />
            )}
          </li>
        ))}
        {free > 0 && (
          <li class="soft">
            <span class="free-seat" />
            {t.free(free)}
          </li>
        )}
      </ol>
      {hosting && free > 0 && (
        <>
          <LevelField />
          <Button
            icon="plus"
            aria-disabled={busy}
            onClick={() => run(() => call("POST", "/bots", { level: botLevel.get() }))}
          >
            {t.addBot}
          </Button>
        </>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}
