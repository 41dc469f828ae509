/** The one way in which a page fetches. */
import { useEffect, useRef, useState } from "preact/hooks";
import { me } from "../device/people";
import { language } from "../device/settings";
import { repeat, UNTIL_RETURN } from "./repeat";
import { api, type Options } from "./request";
import type { ApiError } from "./transport";

/** The wait before asking again, which may depend on the answer. With none, an answer is final. */
type Every<T> = number | ((answer: T) => number | null);

/**
 * What `ask` gives, asked anew when the `question`, the person or the language changes; null asks nothing.
 * `ask` gets its last answer to the same question. A passing failure is tried again, and a refusal ends it.
 * The `answer` is to an earlier question unless `fresh`, but never one that was given to another person.
 * A hidden page stops asking, unless it is to go on `unseen`.
 */
export function useAnswer<T>(
  question: unknown[] | null,
  ask: (last?: T) => Promise<T>,
  every?: Every<T>,
  manner?: { unseen: boolean },
) {
  const person = me.use()?.player;
  const key = JSON.stringify([question, person, language.use()]);
  type Known = { key?: string; person?: string; answer?: T; error?: ApiError };
  const [known, show] = useState<Known>({});
  const held = useRef({ known, changes: 0, key, person, ask, refresh: () => {} }).current;
  Object.assign(held, { key, person, ask });
  const answerIn = (heard: Known) =>
    heard.person && heard.person !== held.person ? undefined : heard.answer;
  function learn(answer: T | undefined, error?: ApiError) {
    held.known = { key: held.key, person: held.person, answer, error };
    show(held.known);
  }

  useEffect(() => {
    if (!question) return;
    let [last, seen]: [T | undefined, number] = [undefined, held.changes];
    const { now, stop } = repeat(async (stopped) => {
      const outdated = () => stopped() || held.key !== key;
      if (seen !== held.changes) [last, seen] = [held.known.answer, held.changes];
      try {
        const answer = await held.ask(last);
        // An answer that was on its way during a change may be from before it.
        if (outdated() || seen !== held.changes) return 0;
        last = answer;
        learn(answer);
        return (typeof every === "function" ? every(answer) : every) ?? null;
      } catch (error) {
        const { passing } = error as ApiError;
        // A refusal takes back what was said to the same question.
        if (!outdated()) learn(last && !passing ? undefined : answerIn(held.known), error as ApiError);
        if (passing) throw error;
        return every ? UNTIL_RETURN : null;
      }
    }, manner);
    held.refresh = now;
    void now();
    return stop;
  }, [key]);

  return {
    answer: answerIn(known),
    fresh: known.key === key && !known.error,
    error: known.key === key ? known.error : undefined,
    refresh: () => held.refresh(),
    /** Takes in what a change has answered. */
    update(change: (known?: T) => T) {
      if (held.person !== person && person) return;
      held.changes++;
      learn(change(answerIn(held.known)));
    },
  };
}

/** What a route that stores nothing says. With a `body` it is asked by POST. */
export function useQuery<T>(path: string | null, { every, ...options }: Options & { every?: Every<T> } = {}) {
  const ask = () => api<T>(options.body ? "POST" : "GET", path ?? "", options);
  return useAnswer(path ? [path, options] : null, ask, every);
}
