/** A review takes many seconds, so it gets a worker of its own and holds up no game. */
import type { ApiError } from "../transport";
import { Engine } from "./engine";
import { recall, remember } from "./remembered";

let job: { path: string; engine: Engine; progress: number; body?: unknown; error?: ApiError } | undefined;

function begin(path: string) {
  job?.engine.stop();
  const begun: NonNullable<typeof job> = { path, engine: new Engine(), progress: 0 };
  begun.engine
    .ask({ method: "GET", path }, (progress) => Object.assign(begun, { progress }))
    .then(
      ({ body }) => remember(path, null, Object.assign(begun, { body }).body),
      (error) => Object.assign(begun, { error }),
    )
    .finally(() => begun.engine.stop());
  return begun;
}

/** Answers as the server does: with the progress, until there is a review. */
export async function askForReview(path: string) {
  const kept = await recall(path, null);
  if (kept) return kept;
  if (job?.path !== path) job = begin(path);
  const { body, progress, error } = job;
  if (!error) return body ?? { progress, queued: false, review: null };
  job = undefined;
  throw error;
}
