import { AS_PLAYER } from "../../device/people";
import { language } from "../../device/settings";
import { onReturn } from "../repeat";
import { ApiError, type Follower } from "../transport";
import { request } from "./http";

/** The server speaks more often than this, so a socket that does not is dead. */
const SILENCE_MS = 12000;
/** What a new socket is given before plain requests stand in for it. */
const HEAD_START_MS = 400;
const POLL_MS = 1000;
const POLL_TIMEOUT_MS = 6000;
const FINAL = /^(unknown_|wrong_token|damaged)/;

/** Listens on a socket, and polls whenever that is not delivering: some networks block sockets, or hold them. */
export function follow<View extends { version: number }, Extra>(
  path: string,
  token: string | null,
  follower: Follower<View, Extra>,
) {
  let socket: WebSocket | null = null;
  let [socketTimer, pollTimer, failures, version] = [0, 0, 0, -1];
  let [delivering, polling, stopped] = [false, false, false];

  const later = (action: () => void, wait: number) => {
    clearTimeout(socketTimer);
    socketTimer = setTimeout(action, wait);
  };
  function drop() {
    delivering = false;
    clearTimeout(socketTimer);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }
  function stop() {
    stopped = true;
    drop();
    clearTimeout(pollTimer);
    unlisten();
  }
  function refused(error: ApiError) {
    if (!FINAL.test(error.code)) return;
    stop();
    follower.fail(error);
  }

  async function fetchView() {
    const answer = await request<View>({ method: "GET", path, token, timeout: POLL_TIMEOUT_MS }).catch(
      (error: ApiError) => error,
    );
    if (stopped) return;
    follower.online(delivering || !(answer instanceof ApiError));
    if (answer instanceof ApiError) return refused(answer);
    if (answer.version > version) follower.view(answer);
    version = Math.max(version, answer.version);
  }
  function pollIn(wait: number) {
    if (polling) return;
    polling = true;
    pollTimer = setTimeout(async () => {
      if (!delivering && !(document.hidden && version >= 0)) await fetchView();
      polling = false;
      if (!delivering && !stopped) pollIn(POLL_MS);
    }, wait);
  }

  function receive({ data }: MessageEvent<string>) {
    const message = JSON.parse(data);
    later(reopen, SILENCE_MS);
    if (message.now) follower.clock(message.now);
    if (message.error) return refused(new ApiError(400, message.error.code, message.error.message));
    [failures, delivering] = [0, true];
    follower.online(true);
    if (message.view) {
      version = Math.max(version, message.view.version);
      follower.view(message.view);
    } else if (message.version === undefined) follower.extra(message);
    else if (message.version > version) void fetchView();
  }
  function open() {
    drop();
    const opening = new WebSocket(
      `${location.origin.replace("http", "ws")}${path}/live?lang=${language.get()}`,
    );
    opening.onopen = () => opening.send(JSON.stringify(token === AS_PLAYER ? { cookie: true } : { token }));
    opening.onmessage = receive;
    opening.onclose = reopen;
    socket = opening;
    later(reopen, SILENCE_MS);
    pollIn(HEAD_START_MS);
  }
  function reopen() {
    drop();
    later(open, Math.min(250 * 2 ** failures++, 3000) * (1 + Math.random() / 2));
  }
  // A phone that slept may hold a socket that only looks alive.
  function wake() {
    if (socket?.readyState !== WebSocket.OPEN) return open();
    void fetchView();
    later(reopen, SILENCE_MS / 2);
  }

  open();
  const unlisten = onReturn(wake);
  return stop;
}
