/** Rooms that live on this device, hosted by the same Python as on the server, in a worker. */

import { engineAskers, engineFault, engineShare } from "../../device/engine";
import { canStore, inMemory } from "../../device/store";
import { shown } from "../../navigation";
import { onReturn } from "../repeat";
import { ApiError, type Follower, type Request, type Transport } from "../transport";
import { Engine, failed, isBreakdown } from "./engine";
import { askToPersist } from "./install";
import { CHANGES, type Question } from "./protocol";
import { askForReview } from "./reviews";
import { deviceRooms, roomIn } from "./rooms";
import { database } from "./storage";

const RETRY_MS = 3000;
const engine = new Engine(engineShare.set);
const HELLO = { method: "GET", path: "/api/site" };

/** Starts the engine, so that the next tap finds it running. */
export const wakePocket = () => engine.ask(HELLO);

/** Why the device cannot go on with something that nobody asked for, such as a bot's move. */
export const trouble = inMemory<string | null>(null);

async function awaited(question: Omit<Question, "language">) {
  const page = shown.get();
  engineAskers.set(engineAskers.get() + 1);
  try {
    const answer = await engine.ask(question);
    engineFault.set(null);
    return answer;
  } catch (caught) {
    const { code, passing, message } = caught as ApiError;
    if (isBreakdown(code) && !passing && shown.get() === page) engineFault.set({ page, message });
    throw caught;
  } finally {
    engineAskers.set(engineAskers.get() - 1);
  }
}

/** Whether a room would outlive the page. */
export const canKeepRooms = async () => canStore() && !!(await database().catch(() => null));

let doors = 0;

/**
 * Comes before a room is made here, since the engine may be minutes away. It never ends for someone who has
 * left the page meanwhile, or tapped another door: they must not be carried off to a game. Whatever else the
 * room waits for goes in `meanwhile`, so that leaving during that counts too.
 */
export async function waitAtTheDoor(meanwhile?: Promise<unknown>) {
  const [page, door] = [shown.get(), ++doors];
  if (!(await canKeepRooms())) throw await failed("storage_blocked");
  await Promise.all([awaited(HELLO), meanwhile]);
  if (shown.get() !== page || door !== doors) await new Promise(() => null);
}

export async function askPocket(question: Omit<Question, "language">) {
  const answer = await awaited(question);
  const born = answer.writes.filter(({ version }) => version === 1);
  if (born.length && !question.assuming) {
    // The room would be out of reach after a reload, since its id and its token are kept there.
    if (!canStore()) throw await failed("storage_blocked");
    // A tournament's sheets are part of it, and are never sent up alone.
    const drawn = question.path.startsWith("/api/tournaments");
    for (const { room, kind } of born) deviceRooms.put(room, drawn ? "tournament" : kind);
    void askToPersist();
  }
  return answer;
}

/** The routes that make a room, or that a form asks on its way to one. */
const TOWARDS_A_ROOM = /^\/api\/(tables|sheets|tournaments|daily\/.+\/tables|tournament-plans)$/;

/** Those are not put to an engine that came after their page was left, whichever page asked. */
async function dropIfLeft() {
  const page = shown.get();
  await awaited(HELLO);
  if (shown.get() !== page) throw new ApiError(503, "page_left", "");
}

async function request<T>({ method, path, body, token }: Request) {
  if (path.endsWith("/review")) return (await askForReview(path)) as T;
  if (!engine.running && TOWARDS_A_ROOM.test(path)) await dropIfLeft();
  const answer = await askPocket({ method, path, body, token });
  return (answer.file ? JSON.parse(answer.file.text) : answer.body) as T;
}

function follow<View, Extra>(path: string, token: string | null, follower: Follower<View, Extra>) {
  const changes = new BroadcastChannel(CHANGES);
  let [timer, stopped] = [0, false];

  function later(wait: number | null, next = () => look("POST", "/due")) {
    clearTimeout(timer);
    if (wait !== null) timer = setTimeout(next, wait);
  }
  async function look(method = "GET", route = ""): Promise<void> {
    try {
      const { body, due } = await askPocket({ method, path: path + route, token });
      if (stopped) return;
      trouble.set(null);
      follower.online(true);
      follower.view(body as View);
      later(due ? due * 1000 - Date.now() : null);
    } catch (caught) {
      const error = caught as ApiError;
      if (stopped) return;
      if (route) trouble.set(error.message);
      else if (error.passing) follower.online(false);
      else return follower.fail(error);
      later(RETRY_MS, () => look(method, route));
    }
  }
  // A page that was frozen has missed what other tabs did.
  const unlisten = onReturn(() => look());

  changes.onmessage = ({ data }) => data === roomIn(path) && look();
  follower.online(true);
  follower.clock(Date.now() / 1000);
  void look();
  return () => {
    stopped = true;
    later(null);
    changes.close();
    trouble.set(null);
    unlisten();
  };
}

/** The props of a link that saves a file which the pocket writes when it is tapped. */
export function pocketFile(path: string, assuming?: Question["assuming"]) {
  async function save() {
    const { file } = await askPocket({ method: "GET", path, assuming });
    if (!file) return;
    const href = URL.createObjectURL(new Blob([file.text], { type: file.type }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  const onClick = (event: MouseEvent) => {
    event.preventDefault();
    save().catch((error: ApiError) => {
      trouble.set(error.message);
      setTimeout(() => trouble.set(null), 3 * RETRY_MS);
    });
  };
  return { href: path, download: "", onClick };
}

export const pocket: Transport = { request, follow, fileLink: pocketFile };
