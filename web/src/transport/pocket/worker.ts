/** Answers questions one at a time. Commit, then tell: what an answer changes is stored before it is given. */
import { failureOf } from "./failures";
import { type Answer, CHANGES, type Failure, type Question, type Reply } from "./protocol";
import { startPython } from "./python";
import { dropSnapshot } from "./snapshot";
import { append, readRoom } from "./storage";

const reply = (message: Reply) => postMessage(message);
const changes = new BroadcastChannel(CHANGES);
let working = 0;
const python = startPython(
  (fetched) => reply({ fetched }),
  (progress) => reply({ id: working, progress }),
);
let queue: Promise<unknown> = python.catch(console.warn);

async function think(question: Question): Promise<Answer> {
  const stored: Record<string, unknown> = {};
  for (;;) {
    const answer = JSON.parse(
      (await python)(JSON.stringify({ ...question, stored, now: Date.now() / 1000 })),
    );
    if (!("unread" in answer)) return answer;
    stored[answer.unread] = await readRoom(answer.unread, answer.after);
  }
}

async function serve(question: Question): Promise<{ answer: Answer } | { failure: Failure }> {
  for (;;) {
    const answer = await think(question);
    // Only the server changes its own rooms.
    if (question.assuming) return { answer };
    const outcome = answer.writes.length ? await append(answer.writes) : "stored";
    if (outcome === "moved") return { failure: outcome };
    if (outcome === "stored") return { answer };
  }
}

async function outcomeOf(question: Question): ReturnType<typeof serve> {
  try {
    return await serve(question);
  } catch (error) {
    console.warn(error);
    const failure = failureOf(error);
    // A game matters more than a quick start.
    return failure === "storage_full" && (await dropSnapshot()) ? outcomeOf(question) : { failure };
  }
}

self.onmessage = ({ data: { id, question } }: MessageEvent<{ id: number; question: Question }>) => {
  queue = queue.then(async () => {
    working = id;
    const outcome = await outcomeOf(question);
    reply({ id, ...outcome });
    const writes = "answer" in outcome && !question.assuming ? outcome.answer.writes : [];
    for (const room of new Set(writes.map((write) => write.room))) changes.postMessage(room);
  });
};
