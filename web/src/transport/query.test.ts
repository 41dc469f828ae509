import { expect, test, vi } from "vitest";
import { type Answer, after, drawn, fakeServer } from "../testing";

const person = (player: string) => [{ player, name: player, portrait: null }];

async function asking(every?: number) {
  const server = fakeServer(() => [200, { said: "first" }]);
  const [{ useQuery }, { people }] = [await import("./query"), await import("../device/people")];
  people.set(person("ana"));
  const query = await drawn(() => useQuery<{ said: string }>("/api/thing", { every }));
  /** Holds back the next answer until the function that it gives is called. */
  function holdBack(said: string) {
    const [later, answer] = [server.answer, vi.fn()];
    server.answer = () => {
      server.answer = later;
      return new Promise<Answer>((resolve) => answer.mockImplementation(() => resolve([200, { said }])));
    };
    return answer;
  }
  return { server, query, people, holdBack };
}

function hide(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  document.dispatchEvent(new Event("visibilitychange"));
}

test("a hidden page does not poll, and asks at once when it is shown", async () => {
  const { server } = await asking(1000);
  await after(2000);
  expect(server.sent).toHaveLength(3);
  hide(true);
  await after(60_000);
  expect(server.sent).toHaveLength(3);
  hide(false);
  await after(0);
  expect(server.sent).toHaveLength(4);
});

test("a final answer is not asked for again", async () => {
  const { server } = await asking();
  hide(false);
  dispatchEvent(new Event("online"));
  await after(60_000);
  expect(server.sent).toHaveLength(1);
});

test("with no network the answer stays, and the network's return is not waited out", async () => {
  const { server, query } = await asking(1000);
  server.answer = () => "lost";
  await after(60_000);
  expect([query().answer, query().error?.passing]).toEqual([{ said: "first" }, true]);
  server.answer = () => [200, { said: "second" }];
  dispatchEvent(new Event("online"));
  await after(1);
  expect([query().answer, query().error]).toEqual([{ said: "second" }, undefined]);
});

test("a refusal takes the answer away and ends the polling", async () => {
  const { server, query } = await asking(1000);
  server.answer = () => [404, { code: "gone", message: "Gone." }];
  await after(60_000);
  expect([query().answer, query().error?.code, server.sent.length]).toEqual([undefined, "gone", 2]);
});

test("an answer that was on its way during a change is dropped, and asked for again", async () => {
  const { server, query, holdBack } = await asking(10_000);
  server.answer = () => "lost";
  const arrive = holdBack("before the change");
  await after(10_000);
  query().update(() => ({ said: "changed" }));
  arrive();
  await after(10);
  expect([query().answer, server.sent.length]).toEqual([{ said: "changed" }, 3]);
});

test("nobody is shown what was told to, or asked by, the person before", async () => {
  const { server, query, people, holdBack } = await asking(10_000);
  const anas = holdBack("for Ana");
  await after(10_000);
  server.answer = () => [200, { said: "for Bea" }];
  const beas = holdBack("for Bea");
  people.set(person("bea"));
  await after(100);
  anas();
  await after(100);
  expect(query().answer).toBeUndefined();
  beas();
  await after(100);
  expect(query().answer).toEqual({ said: "for Bea" });
});
