import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { language } from "../device/settings";
import { ApiError, api } from "./client";
import { refreshSite } from "./site";

const SILENCE_MS = 12000;
const FINAL = /^(unknown_|wrong_token|damaged)/;

export interface Live<View> {
  view: View | null;
  /** False while the socket is being opened again. */
  online: boolean;
  /** Set when trying again is pointless: the table is gone, or the token is wrong. */
  error: ApiError | null;
  /** Takes a view that came in an HTTP answer, unless the socket has already brought it or a newer one. */
  accept(view: View): void;
  /** The server's clock, in Unix seconds. */
  now(): number;
}

/** Follows a table or a sheet through `path`/live, and reconnects by itself. */
export function useLive<View extends { version: number }, Extra = never>(
  path: string,
  token: string | null,
  onExtra?: (message: Extra) => void,
): Live<View> {
  const [view, setView] = useState<View | null>(null);
  const [online, setOnline] = useState(true);
  const [error, setError] = useState<ApiError | null>(null);
  const held = useRef({ version: -1, skew: 0, onExtra }).current;
  held.onExtra = onExtra;

  const show = useCallback(
    (next: View) => {
      if (next.version < held.version) return;
      held.version = next.version;
      setView(next);
    },
    [held],
  );

  useEffect(() => {
    let socket: WebSocket | null = null;
    let timer = 0;
    let failures = 0;
    let stopped = false;
    held.version = -1;
    setError(null);

    const later = (action: () => void, wait: number) => {
      clearTimeout(timer);
      timer = setTimeout(action, wait);
    };
    const drop = () => {
      clearTimeout(timer);
      if (socket) socket.onmessage = socket.onclose = null;
      socket?.close();
    };
    const fail = (reason: ApiError) => {
      if (stopped || !FINAL.test(reason.code)) return;
      stopped = true;
      drop();
      setError(reason);
    };
    const fetchView = () => api<View>("GET", path, { token }).then((got) => stopped || show(got), fail);
    const retry = () => {
      drop();
      setOnline(false);
      // Some networks block sockets; the game then goes on, slowly, over plain requests.
      if (failures > 0) void fetchView();
      later(open, Math.min(250 * 2 ** failures++, 3000) * (1 + Math.random() / 2));
    };
    const receive = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data);
      later(retry, SILENCE_MS);
      if (message.now) held.skew = message.now - Date.now() / 1000;
      if (message.error) return fail(new ApiError(400, message.error.code, message.error.message));
      if (failures) void refreshSite();
      failures = 0;
      setOnline(true);
      if (message.view) show(message.view);
      else if (message.version === undefined) held.onExtra?.(message);
      else if (message.version > held.version) void fetchView();
    };
    const open = () => {
      drop();
      const opening = new WebSocket(
        `${location.origin.replace("http", "ws")}${path}/live?lang=${language.get()}`,
      );
      opening.onopen = () => opening.send(JSON.stringify({ token }));
      opening.onmessage = receive;
      opening.onclose = retry;
      socket = opening;
      later(retry, SILENCE_MS);
    };
    // A phone that slept may hold a socket that only looks alive.
    const wake = () => {
      if (stopped || document.hidden) return;
      if (socket?.readyState !== WebSocket.OPEN) return open();
      void fetchView();
      later(retry, SILENCE_MS / 2);
    };

    open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      stopped = true;
      drop();
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
    };
  }, [path, token, held, show]);

  const accept = useCallback((next: View) => void (next.version > held.version && show(next)), [held, show]);
  const now = useCallback(() => Date.now() / 1000 + held.skew, [held]);
  return { view, online, error, accept, now };
}
