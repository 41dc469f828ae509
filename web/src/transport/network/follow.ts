import { AS_PLAYER } from "../../device/people";
import { language } from "../../device/settings";
import { onReturn, repeat } from "../repeat";
import { ApiError, type Follower } from "../transport";
import { dropToken } from "./endedTokens";
import { request } from "./http";

/** The server speaks more often than this, so a socket that does not is dead. */
const SILENCE_MS = 12000;
/** What a new socket is given before plain requests stand in for it. */
const HEAD_START_MS = 400;
const POLL_MS = 1000;
const POLL_TIMEOUT_MS = 6000;
const FINAL = /^(unknown_|wrong_token|token_ended|damaged)/;

/** Listens on a socket, and polls whenever that is not delivering: some networks block sockets, or hold them. */
export function follow<View extends { version: number }, Extra>(
  path: string,
  token: string | null,
  follower: Follower<View, Extra>,
) {
  let socket: WebSocket | null = null;
  let [socketTimer, failures, version] = [0, 0, -1];
  let [delivering, stopped] = [false, false];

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
    polls.stop();
    unlisten();
    document.removeEventListener("visibilitychange", sayIfLooking);
  }
  function refused(error: ApiError) {
    if (!FINAL.test(error.code)) return;
    stop();
    // Whoever read the token from storage then follows afresh, as the player.
    dropToken(token, error);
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
  const polls = repeat(async () => {
    if (!delivering) await fetchView();
    return delivering ? null : POLL_MS;
  });

  function receive({ data }: MessageEvent<string>) {
    const message = JSON.parse(data);
    later(reopen, SILENCE_MS);
    if (message.now) follower.clock(message.now);
    if (message.error)
      return refused(new ApiError(400, message.error.code, message.error.message, message.error));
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
    const who = token === AS_PLAYER ? { cookie: true } : { token };
    opening.onopen = () => opening.send(JSON.stringify(document.hidden ? { ...who, looking: false } : who));
    opening.onmessage = receive;
    opening.onclose = reopen;
    socket = opening;
    later(reopen, SILENCE_MS);
    setTimeout(polls.now, HEAD_START_MS);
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
  // Whoever is not looking is sent notices.
  function sayIfLooking() {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ looking: !document.hidden }));
  }

  open();
  document.addEventListener("visibilitychange", sayIfLooking);
  const unlisten = onReturn(wake);
  return stop;
}
