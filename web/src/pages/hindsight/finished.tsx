import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Loading, Notice } from "../../components/controls/Notice";
import { AS_PLAYER } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { isOnDevice } from "../../transport/pocket/rooms";
import { api } from "../../transport/request";
import { tablePath } from "../../transport/tables";
import type { ApiError } from "../../transport/transport";
import type { Schemas, TableView } from "../../transport/types";
import { useHindsightText } from "./text";

export type RoundReplay = Schemas["RoundReplay"];

const ASK_AGAIN_MS = 2000;

/** The answer to a GET, asked for until there is a connection. While a new path loads, the last answer stays. */
export function useFetched<T>(path: string, token?: string | null) {
  const [state, setState] = useState<{ answer?: T; error?: ApiError }>({});
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const ask = () =>
      api<T>("GET", path, { token })
        .catch((error: ApiError) =>
          error.code === "wrong_token" ? api<T>("GET", path) : Promise.reject(error),
        )
        .then(
          (answer) => wanted && setState({ answer }),
          (error: ApiError) => {
            if (!wanted) return;
            setState(({ answer }) => ({ answer, error }));
            if (error.passing) timer = setTimeout(ask, ASK_AGAIN_MS);
          },
        );
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, token]);
  return state;
}

/** The page while there is no answer. */
export function Unloaded({ error }: { error?: ApiError }) {
  const t = useHindsightText();
  if (!error) return <Loading />;
  if (error.passing) return <Notice title={t.offline} message={t.offlineNote} />;
  return <Notice title={t.gone} message={error.message} />;
}

export const useRound = (table: string, round: number) =>
  useFetched<RoundReplay>(`${tablePath(table)}/replay?round=${round}`);

export const replayLink = (table: string, { round, step }: { round: number; step: number }) =>
  links.replay(table, [
    ["round", `${round}`],
    ["step", `${step}`],
  ]);

/** Gives its children the table, once that has loaded and if its game is over. */
export function Finished({ id, children }: { id: string; children(view: TableView): ComponentChildren }) {
  const t = useHindsightText();
  const { answer: view, error } = useFetched<TableView>(
    tablePath(id),
    savedTables.get(id)?.token ?? (isOnDevice(id) ? null : AS_PLAYER),
  );
  if (!view) return <Unloaded error={error} />;
  if (view.phase === "over") return <>{children(view)}</>;
  return (
    <Notice title={t.notOver} message={t.notOverNote}>
      <a class="button primary" href={links.table(id)}>
        {t.toTable}
      </a>
    </Notice>
  );
}
