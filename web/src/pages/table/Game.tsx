import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Unread } from "../../components/chat/Unread";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { toast } from "../../components/controls/toast";
import { useChange } from "../../components/controls/useChange";
import { useScoreText } from "../../components/score/text";
import { Table } from "../../components/table/Table";
import { useTableText } from "../../components/table/text";
import { useAwake } from "../../device/awake";
import { mutedPlayers } from "../../device/settings";
import { readCommand } from "../../transport/commands";
import type { Live } from "../../transport/live";
import type { AtTable } from "../../transport/tables";
import type { Conversation, TableView } from "../../transport/types";
import { useCues } from "./cues";
import { useHint } from "./hint";
import { GameByEar, GameOver, PhraseDialog, preloadSoon, RoundMoves, useKeysWanted } from "./later";
import { Menu } from "./Menu";
import { useOut } from "./out";
import { useOwnMove } from "./ownMove";
import { useChosenPace, usePaced } from "./pace";
import { REACTIONS, type Saying } from "./phrases";
import { RoundEnd } from "./RoundEnd";
import { useRivals } from "./rivals/useRivals";
import { Scores } from "./Scores";
import { useQuickNews } from "./strangers";
import { glimpse, hasCompany, useTalk } from "./talk";
import { usePlayText } from "./text";
import { TurnClock, useStandIn } from "./waiting";

export interface GameProps extends AtTable {
  live: Live<TableView>;
  token: string | null;
  says: Saying[];
}

/** A game in progress: the table, joined to the server. */
export function Game(props: GameProps) {
  return <GameOnShow {...props} shown={usePaced(props.view).view} />;
}

/** What a game by turns adds. The first five go to the `Table`. */
interface ByTurns {
  prompt: ComponentChildren;
  brief: boolean;
  timer: ComponentChildren;
  aside: ComponentChildren;
  opening: boolean;
  menu(close: () => void): ComponentChildren;
  /** While the past is on show: skips it, or leaves its show-down. */
  onward?(): void;
  messages(talk: Conversation): ComponentChildren;
}

type OnShow = GameProps & { shown: TableView; turns?: ByTurns };

export function GameOnShow({ view: latest, shown, live, call, token, says: heard, turns }: OnShow) {
  useEffect(() => (live.online ? preloadSoon() : undefined), [live.online]);
  const keys = useKeysWanted(live.online);
  const t = usePlayText();
  const score = useScoreText();
  const table = useTableText();
  const { view, says: remarks } = useRivals(shown);
  const [dialog, open] = useState<"menu" | "scores" | "phrases" | "moves" | null>(null);
  const close = () => open(null);
  const standIn = useStandIn({ view, call, now: live.now });
  const hint = useHint(view, () => call("GET", "/hint"));
  const talk = useTalk(latest, call, dialog === "phrases" ? undefined : glimpse);
  const muted = mutedPlayers.use();
  const says = talk?.muted
    ? []
    : heard.filter(({ seat }) => !muted.includes(view.players[seat]?.player ?? ""));
  const words = { ...t.phrases, ...REACTIONS };
  useQuickNews(view);
  useChosenPace(latest, call);
  useCues(view, latest);
  useAwake(view.phase !== "over" && !view.by_turns);
  useRecoveryNotice(view);

  const { ahead, play: send } = useOwnMove(view, latest, call, live.accept);
  const play = (move: string) => (move === "next" && turns ? turns.onward?.() : send(move));
  const clock = view.clock === null ? turns?.timer : <TurnClock view={view} now={live.now} />;
  const over = view.phase === "over";
  const say = hasCompany(view) && (
    <Button look={over ? undefined : "quiet"} icon="speech" onClick={() => open("phrases")}>
      {t.say}
      <Unread count={talk?.unread ?? 0} />
    </Button>
  );
  const out = useOut({ view, call });
  const aside = standIn ?? out.aside ?? turns?.aside;

  function overlay() {
    if (out.overlay) return out.overlay;
    if (over) return <GameOver view={view} call={call} token={token} />;
    if (view.phase !== "results") return undefined;
    return (
      <RoundEnd key={view.round} view={view} ahead={ahead} onMove={play}>
        {clock}
        {aside}
      </RoundEnd>
    );
  }

  return (
    <main class="game" data-phase={view.phase} data-version={view.version} data-ahead={ahead}>
      <Table
        position={view}
        legal={view}
        onMove={play}
        ahead={ahead}
        barStart={
          <Button look="quiet" icon="menu" onClick={() => open("menu")}>
            {t.menu}
            {over && <Unread count={talk?.unread ?? 0} />}
          </Button>
        }
        barEnd={
          <>
            {!over && say}
            <Button look="quiet" icon="sheet" onClick={() => open("scores")}>
              {score.sheet}
            </Button>
          </>
        }
        tools={hint.button}
        highlight={hint.move}
        picks
        keys={keys}
        read={readCommand}
        prompt={hint.note ?? turns?.prompt}
        brief={!hint.note && turns?.brief}
        opening={turns?.opening}
        onSeat={view.memory_aid ? () => open("moves") : undefined}
        timer={clock}
        aside={view.phase === "playing" ? aside : undefined}
        says={{ ...remarks, ...Object.fromEntries(says.map(({ seat, phrase }) => [seat, words[phrase]])) }}
      >
        {overlay()}
      </Table>
      {keys && (
        <GameByEar
          view={view}
          now={live.now}
          says={says}
          onMove={play}
          hint={hint}
          onLeave={out.onward ?? turns?.onward}
        />
      )}
      {dialog === "menu" && (
        <Menu view={view} call={call} token={token} onClose={close}>
          {over ? say : turns?.menu(close)}
        </Menu>
      )}
      {talk && !dialog && turns?.messages(talk)}
      {dialog === "phrases" && <PhraseDialog view={view} call={call} talk={talk} onClose={close} />}
      {dialog === "moves" && (
        <Dialog title={table.roundMoves} onClose={close}>
          <RoundMoves position={view} />
        </Dialog>
      )}
      {dialog === "scores" && (
        <Dialog title={score.sheet} wide={view.players.length > 4} onClose={close}>
          <Scores view={view} />
        </Dialog>
      )}
    </main>
  );
}

/** Whoever holds a seat's new link sees its cards, so everyone is told when the host makes one. */
function useRecoveryNotice({ players }: TableView) {
  useChange(players, (before) => {
    const changed = players.find(({ recovered }, seat) => recovered > (before[seat]?.recovered ?? 0));
    if (changed) toast(usePlayText.now().seatRecovered(changed.name));
  });
}
