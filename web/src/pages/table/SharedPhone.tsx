import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Card } from "../../components/cards/Card";
import { Button } from "../../components/controls/Button";
import { Loading, Notice } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { toast } from "../../components/controls/toast";
import { useLasted } from "../../components/controls/useLasted";
import { announce, forgetSaid } from "../../components/ear/announce";
import { Likeness } from "../../components/portraits/Likeness";
import { nameAt, namesAt } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { savedTables } from "../../device/savedGames";
import { listed, texts } from "../../i18n";
import { useLive } from "../../transport/live";
import { tableFacts } from "../../transport/myGames";
import { recall } from "../../transport/pocket/remembered";
import { useAnswer } from "../../transport/query";
import { isOut, sharedSeatApi, tablePath } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { Game } from "./Game";
import { awaited, due, type Hold } from "./passing";
import { usePlayText } from "./text";

const useText = texts({
  es: {
    turnOf: (name: string) => `Le toca a ${name}`,
    pass: "Pásale el teléfono. Los demás, sin mirar.",
    iAm: (name: string) => `Soy ${name}`,
    resigned: (name: string) => `${name} deja la partida`,
    playOn: (names: string) => `Siguen jugando ${names}.`,
    goOn: "Seguir",
  },
  en: {
    turnOf: (name) => `It is ${name}'s turn`,
    pass: "Hand the phone over. Nobody else may look.",
    iAm: (name) => `I am ${name}`,
    resigned: (name) => `${name} leaves the game`,
    playOn: (names) => `${names} play on.`,
    goOn: "Go on",
  },
});

// Time to see one's own card land.
const BEFORE_THE_COVER_MS = 700;

/** A table whose people pass one phone round. `tokens` are theirs, by seat. A hand is shown only on request. */
export function SharedPhone({ id, tokens }: { id: string; tokens: string[] }) {
  const t = usePlayText();
  const [hold, setHold] = useState<Hold>(null);
  const [leaver, tellOf] = useState<number | null>(null);
  const holder = hold?.seat ?? null;
  const live = useLive<TableView>(tablePath(id), tokens[holder ?? -1] ?? null);
  const call = useMemo(() => sharedSeatApi(id, tokens, holder ?? 0), [id, holder]);
  // While the next holder's view is on its way, the table stays as it is, and so a show-down is still acted.
  const seen = useRef({ latest: null as TableView | null, shown: null as TableView | null }).current;
  if (live.view && live.view.version >= (seen.latest?.version ?? 0)) seen.latest = live.view;
  // Until the engine starts, the last holder's view tells whom the cover is for. Its hand needs that seat's tap.
  const last = useAnswer([id], () =>
    Promise.all(tokens.map((token) => recall<TableView>(tablePath(id), token))),
  );
  const view = seen.latest ?? (last.fresh ? last.answer?.find(Boolean) : null) ?? null;

  const people = [...tokens.keys()];
  const next = view ? awaited(view, people, hold) : undefined;
  const lingered = useLasted(hold !== null && next !== undefined, BEFORE_THE_COVER_MS);
  const seat = view ? due(view, people, hold, lingered) : holder;
  const handTo = (seat: number | null) => setHold(view && seat !== null ? { seat, round: view.round } : null);
  useLayoutEffect(() => {
    if (seat === holder) return;
    if (view?.phase !== "over" && view?.players[holder ?? -1]?.resigned) tellOf(holder);
    handTo(seat);
  });
  useEffect(() => {
    const over = view?.phase === "over" || people.every((seat) => view && isOut(view, seat));
    if (view) savedTables.keep(id, { ...tableFacts(view, null), over });
  }, [view]);

  const named = useMemo(
    () => view && { ...view, shared: true, borrower: view.players[view.seat ?? -1]?.name },
    [view],
  );
  const covered = seat === null && next !== undefined;
  if (covered || leaver !== null) seen.shown = null;
  else if (view?.seat === seat) seen.shown = named;

  if (live.error) return <Notice title={t.gone} message={live.error.message} />;
  if (named && leaver !== null) return <Resigned view={named} seat={leaver} onRead={() => tellOf(null)} />;
  if (named && covered) return <Cover view={named} seat={next} onTake={() => handTo(next)} />;
  if (!seen.shown) return <Loading />;
  return <Game view={seen.shown} live={live} call={call} token={tokens[holder ?? 0] ?? null} says={[]} />;
}

/** A notice or a line that was for the last holder may name their cards. */
function forgetHolder() {
  toast("");
  forgetSaid();
}

function Resigned({ view, seat, onRead }: { view: TableView; seat: number; onRead(): void }) {
  const t = useText();
  useLayoutEffect(forgetHolder, []);
  return (
    <Page title={t.resigned(nameAt(view, seat))}>
      <div class="resigned paper stack centered">
        <Likeness {...view.players[seat]} seat={seat} among={view.players} />
        <p>{t.playOn(listed(namesAt(view).filter((_, other) => !isOut(view, other))))}</p>
        <Button look="primary" big autofocus onClick={onRead}>
          {t.goOn}
        </Button>
      </div>
    </Page>
  );
}

function Cover({ view, seat, onTake }: { view: TableView; seat: number; onTake(): void }) {
  const t = useText();
  const { pile } = useTableText();
  const name = nameAt(view, seat);
  useLayoutEffect(() => {
    forgetHolder();
    announce(`${t.turnOf(name)}. ${t.pass}`);
  }, [seat]);
  return (
    <Page title={t.turnOf(name)}>
      <div class="cover paper stack centered" data-seat={seat} data-version={view.version}>
        <Likeness {...view.players[seat]} seat={seat} among={view.players} />
        <p>{t.pass}</p>
        {view.top_discard && (
          <p class="row cover-pile soft">
            {pile} <Card card={view.top_discard} />
          </p>
        )}
        <Button look="primary" big autofocus onClick={onTake}>
          {t.iAm(name)}
        </Button>
      </div>
    </Page>
  );
}
