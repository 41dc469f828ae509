import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { AS_PLAYER, me } from "../device/people";
import { makerOf, outbox } from "./outbox";
import { holderOf, recall, remember } from "./pocket/remembered";
import { roomIn, useOnDevice } from "./pocket/rooms";
import { transportFor } from "./request";
import { sendAll } from "./sender";
import { refreshServerInfo } from "./serverInfo";
import type { ApiError } from "./transport";

export interface Live<View> {
  view: View | null;
  /** False while no news is getting through. */
  online: boolean;
  /** Set when trying again is pointless: the table is gone, or the token is wrong. */
  error: ApiError | null;
  /** Takes a view that came in an answer, unless it or a newer one has already been heard. */
  accept(view: View): void;
  /** The host's clock, in Unix seconds. */
  now(): number;
}

/** The paths of the rooms on show that people are waiting on now, which a notice must not lead away from. */
export const inPlay = new Set<string>();

/** The newest view of the table or sheet at `path`, or else the last that this device saw. */
export function useLive<View extends { version: number }, Extra = never>(
  path: string,
  token: string | null,
  onExtra?: (message: Extra) => void,
): Live<View> {
  const [heard, setHeard] = useState<{ view: View; holder: string | null }>();
  const [online, setOnline] = useState(true);
  const [failure, fail] = useState<{ error: ApiError; holder: string | null }>();
  const held = useRef({ version: -1, skew: 0, online, onExtra }).current;
  held.onExtra = onExtra;
  const onDevice = useOnDevice(roomIn(path));
  const unmade = !!makerOf(outbox.use(), roomIn(path));
  // A socket stays whoever the cookie named when it was opened.
  const holder = holderOf(token, me.use());

  const show = useCallback(
    (next: View) => {
      if (next.version < held.version) return;
      held.version = next.version;
      setHeard({ view: next, holder });
      void remember(path, holder, next);
    },
    [held, path, holder],
  );

  useEffect(() => {
    held.version = -1;
    fail(undefined);
    // No host has it yet.
    if (unmade) return setOnline(false);
    let wanted = true;
    // Something to look at while the pocket starts, or the server is away.
    const showTheLast = () =>
      held.version < 0 &&
      recall<View>(path, holder).then(
        (last) => wanted && last && held.version < 0 && setHeard({ view: last, holder }),
      );
    if (onDevice) void showTheLast();
    const stop = transportFor({ path }).follow<View, Extra>(path, token, {
      view: show,
      extra: (message) => held.onExtra?.(message),
      fail: (error) => fail({ error, holder }),
      clock(now) {
        held.skew = now - Date.now() / 1000;
      },
      online(online) {
        // A server that was away may have been upgraded.
        if (online && !held.online) {
          void refreshServerInfo();
          sendAll();
        }
        if (!online) void showTheLast();
        held.online = online;
        setOnline(online);
      },
    });
    return () => {
      wanted = false;
      stop();
    };
  }, [path, holder, onDevice, unmade, held, show]);

  const { phase, by_turns } = (heard?.view ?? {}) as { phase?: string; by_turns?: boolean };
  const playing = !!heard && phase !== "over" && !by_turns;
  useEffect(() => {
    if (playing) inPlay.add(path);
    return () => void inPlay.delete(path);
  }, [path, playing]);

  const accept = useCallback((next: View) => void (next.version > held.version && show(next)), [held, show]);
  const now = useCallback(() => Date.now() / 1000 + held.skew, [held]);
  // A browser with only its cookie may hear a view before it learns whose the cookie is.
  if (token === AS_PLAYER && heard?.holder === holderOf(token, null)) heard.holder = holder;
  // One seat's cards must not stay on show for whoever comes next. A spectator's view hides nothing.
  const stale = heard?.holder !== holder && (heard?.view as { seat?: unknown } | undefined)?.seat != null;
  const error = failure?.holder === holder ? failure.error : null;
  return { view: stale ? null : (heard?.view ?? null), online, error, accept, now };
}
