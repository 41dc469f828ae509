import { expect, onTestFinished, test, vi } from "vitest";
import { after, fakeServer, fakeSockets } from "../../testing";

/** Sockets hang until a test speaks through one. */
async function following() {
  const sockets: { onmessage?(event: { data: string }): void }[] = [];
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        sockets.push(this as object);
      }
      close() {}
    },
  );
  const table = { version: 1 };
  const server = fakeServer(() => [200, { ...table }]);
  const follower = { view: vi.fn(), extra: vi.fn(), online: vi.fn(), clock: vi.fn(), fail: vi.fn() };
  const stop = (await import("./follow")).follow("/api/tables/t", null, follower);
  onTestFinished(stop);
  const say = (message: object) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) });
  return { sockets, table, server, follower, say, stop };
}

test("while sockets hang, the table shows at once and each change within a second", async () => {
  const { table, follower } = await following();
  await after(500);
  expect(follower.view).toHaveBeenCalledExactlyOnceWith({ version: 1 });
  for (table.version = 2; table.version < 40; table.version++) {
    await after(1000);
    expect(follower.view).toHaveBeenLastCalledWith({ version: table.version });
  }
  expect(follower.online).not.toHaveBeenCalledWith(false);
});

test("the socket says whether its page is looked at, from its hello on, and not once it is stopped", async () => {
  const said: object[] = [];
  fakeSockets((message) => void said.push(message));
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  onTestFinished(() => hidden.mockRestore());
  fakeServer(() => [200, { version: 1 }]);
  const follower = { view: vi.fn(), extra: vi.fn(), online: vi.fn(), clock: vi.fn(), fail: vi.fn() };
  const stop = (await import("./follow")).follow("/api/tables/t", "key", follower);
  await after(10);
  for (const now of [false, true]) {
    hidden.mockReturnValue(now);
    document.dispatchEvent(new Event("visibilitychange"));
  }
  stop();
  document.dispatchEvent(new Event("visibilitychange"));
  expect(said).toEqual([{ token: "key", looking: false }, { looking: true }, { looking: false }]);
});

test("a socket that delivers is not polled beside, and one that falls silent is replaced", async () => {
  const { sockets, server, say } = await following();
  say({ view: { version: 1 } });
  await after(11_000);
  expect([sockets.length, server.sent.length]).toEqual([1, 0]);
  await after(2000);
  expect([sockets.length, server.sent.length]).toEqual([2, 1]);
});

test("losing the server and finding it again are both told", async () => {
  const { server, follower } = await following();
  server.answer = () => "lost";
  await after(500);
  expect(follower.online).toHaveBeenLastCalledWith(false);
  server.answer = () => [200, { version: 1 }];
  await after(1000);
  expect(follower.online).toHaveBeenLastCalledWith(true);
});

test("a table that is gone is asked about once", async () => {
  const { sockets, server, follower } = await following();
  server.answer = () => [404, { code: "unknown_table", message: "Gone." }];
  await after(60_000);
  expect(follower.fail).toHaveBeenCalledOnce();
  expect([sockets.length, server.sent.length]).toEqual([1, 1]);
});
