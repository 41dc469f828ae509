import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { type Answer, after, drawn, fakeServer } from "../testing";
import { pause } from "./request";

const analysisOf = ({ position, refined }: Record<string, unknown> = {}): Answer => [
  200,
  { position, refined, refinable: !refined },
];

async function asking(answer: (body?: Record<string, unknown>) => Answer) {
  const server = fakeServer(({ body }) => pause(1000).then(() => answer(body)));
  const { useAnalysis } = await import("./board");
  const latest = await drawn(() => {
    const [position, moveTo] = useState("a");
    return { ...useAnalysis(position), moveTo };
  });
  return { server, latest };
}

test("a quick answer is followed by a refined one, and then by no more questions", async () => {
  const { server, latest } = await asking(analysisOf);
  await after(1100);
  expect(latest().analysis).toMatchObject({ position: "a", refined: false });
  await after(10_000);
  expect(latest().analysis).toMatchObject({ position: "a", refined: true });
  expect(server.sent).toHaveLength(2);
});

test("no answer is given for another position, and a step back needs no question", async () => {
  const { server, latest } = await asking(analysisOf);
  await after(1500);
  latest().moveTo("b");
  await after(800); // by now the refined answer about the first has come
  expect(latest().analysis).toBeUndefined();
  await after(10_000);
  expect(latest().analysis?.position).toBe("b");
  latest().moveTo("a");
  await after(200);
  expect(latest().analysis).toMatchObject({ position: "a", refined: true });
  expect(server.sent).toHaveLength(4);
});

test("the quick answer stands if the longer one is lost", async () => {
  const { latest } = await asking((body) => (body?.refined ? "lost" : analysisOf(body)));
  await after(10_000);
  expect(latest()).toMatchObject({ analysis: { refined: false, refinable: false }, error: undefined });
});
