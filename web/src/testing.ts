/** What the unit tests share: a clean browser for each, a clock that they move, and a scripted server. */
import { afterEach, beforeEach, vi } from "vitest";

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetModules();
  localStorage.clear();
});
afterEach(() => void vi.clearAllTimers());

export const after = (ms: number) => vi.advanceTimersByTimeAsync(ms);

export interface Sent {
  /** Such as `POST /api/sheets/s/rounds`. */
  line: string;
  body: Record<string, unknown> | undefined;
}
export type Answer = [status: number, body: object] | "lost";

/** Stands in for the network. `answer` can be replaced as a test goes on. */
export function fakeServer(answer: (request: Sent) => Answer) {
  const server = { answer, sent: [] as Sent[] };
  vi.stubGlobal("fetch", async (path: string, { method, body }: { method: string; body?: string }) => {
    const request = { line: `${method} ${path}`, body: body && JSON.parse(body) };
    server.sent.push(request);
    const reply = server.answer(request);
    if (reply === "lost") throw new TypeError("Failed to fetch");
    return { status: reply[0], ok: reply[0] < 400, json: async () => reply[1] };
  });
  return server;
}
