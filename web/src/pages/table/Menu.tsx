import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { links, withToken } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { Confirm, Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import type { IconName } from "../../components/controls/Icon";
import { Settings } from "../../components/controls/Settings";
import { useUiText } from "../../components/controls/text";
import { toastError } from "../../components/controls/toast";
import { useSetupText } from "../../components/setup/text";
import { nameAt, nameUnlessOwn } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { isBorrowed } from "../../device/borrowed";
import { AS_PLAYER } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { texts } from "../../i18n";
import { askForPairing } from "../../transport/players";
import { isOnDevice } from "../../transport/pocket/rooms";
import { type AtTable, allows, isOut, isSolo } from "../../transport/tables";
import type { ApiError } from "../../transport/transport";
import type { Ticket } from "../../transport/types";
import { Afterwards, LookingBack, NotMe, Pairing, RenameDialog, Share, TableRules } from "./later";
import { useLobbyText } from "./lobby/text";
import { useSeatText } from "./seat";
import { Standing, Troubles, useCostOfLeaving, useQuickText } from "./strangers";
import { usePlayText } from "./text";
import { isPerson } from "./waiting";

interface Props extends AtTable {
  token: string | null;
  onClose(): void;
  /** More to do, under the way out. */
  children?: ComponentChildren;
}

const useText = texts({
  es: { more: "Reglas y más opciones" },
  en: { more: "Rules and more" },
});

type Part = "rules" | "players" | "watchLink" | "ownLink" | "resign" | "name" | "settings";

export function Menu({ view, call, token, onClose, children }: Props) {
  const t = usePlayText();
  const { more } = useText();
  const lobby = useLobbyText();
  const seatText = useSeatText();
  const ui = useUiText();
  const quick = useQuickText();
  const costOfLeaving = useCostOfLeaving(view);
  const [part, open] = useState<Part | null>(null);
  const own = view.players[view.seat ?? -1];
  const here = isOnDevice(view.table);
  const running = view.phase !== "over";
  const pausing = view.paused || view.pause_asked.includes(view.seat ?? -1);
  const mayPause = view.paused || (!own?.out && (view.clock !== null || !isSolo(view)));
  const togglePause = () => {
    onClose();
    call(pausing ? "DELETE" : "POST", "/pause").catch(toastError);
  };
  // Sent again until it arrives. A refusal means that it already has, or that the game is over.
  const resign = () =>
    call("POST", "/resign", undefined, true).catch((error: ApiError) => error.passing && toastError(error));
  const item = (to: Part, icon: IconName, label: string) => (
    <Button icon={icon} onClick={() => open(to)}>
      {label}
    </Button>
  );

  if (part === "name") return <RenameDialog view={view} call={call} onClose={onClose} />;
  if (part === "resign") {
    const name = nameUnlessOwn(view, view.seat);
    return (
      <Confirm
        title={name ? t.resignAs(name) : t.resign}
        action={t.resignAction}
        onConfirm={resign}
        onClose={onClose}
      >
        {costOfLeaving ?? (view.tournament ? t.resignTournamentNote : t.resignNote)}
      </Confirm>
    );
  }
  if (part) {
    return (
      <Dialog key={part} title={part === "settings" ? ui.settings : t[part]} onClose={onClose}>
        {part === "settings" && <Settings />}
        {part === "rules" && <TableRules view={view} />}
        {part === "players" && <Attendance view={view} call={call} />}
        {(part === "watchLink" || (part === "ownLink" && token !== AS_PLAYER)) && <p>{t[`${part}Note`]}</p>}
        {part === "watchLink" && <Share path={links.watch(view.table)} />}
        {part === "ownLink" &&
          (token === AS_PLAYER ? (
            <Pairing ask={askForPairing} onward={[["mesa", view.table]]} />
          ) : (
            <Share path={withToken(links.table(view.table), token)} />
          ))}
      </Dialog>
    );
  }
  const pause = own && running && !here && !view.by_turns && allows(view, "pause") && mayPause && (
    <Button icon={pausing ? "forward" : "pause"} onClick={togglePause}>
      {view.paused ? t.resume : pausing ? t.withdrawPause : t.pause}
    </Button>
  );
  const settings = item("settings", "settings", ui.settings);
  const players = item("players", "people", t.players);
  // Only among people are these needed in a hurry.
  const company = running && !here && !isSolo(view);
  return (
    <Dialog title={t.menu} onClose={onClose}>
      <div class="menu stack tight">
        {!own && !here && savedTables.get(view.table)?.seat !== undefined && (
          <LinkButton look="primary" href={links.table(view.table)}>
            {seatText.back}
          </LinkButton>
        )}
        <LinkButton icon="home" href={links.home()}>
          {own && running && !view.quick ? t.leave : t.home}
        </LinkButton>
        {own && running && view.clock !== null && (
          <p class="soft">{view.tournament ? t.leaveTournamentNote : (view.quick ? quick : t).leaveNote}</p>
        )}
        {children}
        {!running && <Afterwards view={view} call={call} token={token} />}
        {(company || view.paused) && pause}
        {running && settings}
        {company && players}
        {own && running && !own.out && item("resign", "flag", t.resign)}
        <details class="fold">
          <summary>{more}</summary>
          <div class="stack tight">
            {!running && <LookingBack view={view} />}
            {!running && settings}
            {item("rules", "book", t.rules)}
            {!company && players}
            {!company && !view.paused && pause}
            {own && running && allows(view, "rename") && item("name", "speech", lobby.rename)}
            {/* Whoever watched the day's deal would see its cards. */}
            {!here && !view.daily && item("watchLink", "eye", t.watchLink)}
            {own && !here && item("ownLink", "phone", t.ownLink)}
          </div>
        </details>
        {isBorrowed(token) && <NotMe view={view} />}
      </div>
    </Dialog>
  );
}

/** Who is here, and what can be done about those who are not. */
function Attendance({ view, call }: AtTable) {
  const t = usePlayText();
  const table = useTableText();
  const lobby = useLobbyText();
  const { levels } = useSetupText();
  const { problem, run } = useRequest();
  const [ticket, setTicket] = useState<Ticket | null>(null);
  const giveBack = (seat: number) =>
    run(async () => setTicket(await call<Ticket>("POST", `/seats/${seat}/recovery`)));

  const isRival = (seat: number) => view.seat !== null && seat !== view.seat && view.phase !== "over";
  const mayReplace = allows(view, "stand_in");
  const mayLend = view.seat === view.host && allows(view, "lend_seat");
  const mayHandOver = view.seat === view.host && allows(view, "hand_over") && !isOnDevice(view.table);

  if (ticket) {
    return (
      <>
        <p>{t.giveBackNote(nameAt(view, ticket.seat))}</p>
        <Share path={withToken(links.table(view.table), ticket.token)} />
      </>
    );
  }
  return (
    <>
      <ul class="plain-list stack">
        {view.players.map(({ name, bot, connected, stand_in, recovered, out, resigned }, seat) => (
          <li key={seat} class="stack tight">
            <p class="attendee">
              <b>{nameUnlessOwn(view, seat) ?? table.you}</b>{" "}
              <span class="soft">
                {[
                  bot
                    ? `${table.bot} · ${levels[bot]}`
                    : connected
                      ? !view.by_turns && t.connected
                      : table.away,
                  seat === view.host && !isSolo(view) && allows(view, "hand_over") && lobby.host,
                  stand_in && table.standIn,
                  out && (resigned ? table.resigned : table.out),
                  recovered > 0 && t.recovered(recovered),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </p>
            {view.quick && <Standing view={view} seat={seat} />}
            {isRival(seat) && !connected && mayReplace && isPerson(view, seat) && !isOut(view, seat) && (
              <Button icon="bot" onClick={() => run(() => call("POST", `/seats/${seat}/stand-in`))}>
                {t.standIn(name)}
              </Button>
            )}
            {isRival(seat) && !connected && mayLend && (
              <Button icon="undo" onClick={() => giveBack(seat)}>
                {t.giveBack}
              </Button>
            )}
            {isRival(seat) && connected && !bot && mayHandOver && (
              <Button look="quiet" onClick={() => run(() => call("PUT", "/host", { seat }))}>
                {lobby.handTo(nameAt(view, seat))}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {view.strangers && <Troubles view={view} />}
      <Problem>{problem}</Problem>
    </>
  );
}
