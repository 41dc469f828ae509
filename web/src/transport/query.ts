import { useEffect, useState } from "preact/hooks";
import { language } from "../device/settings";
import { api } from "./request";
import type { ApiError } from "./transport";

interface Query<T> {
  /** The latest answer, which is to an earlier question unless `fresh`. */
  answer?: T;
  fresh: boolean;
  error?: ApiError;
}

const ASK_AGAIN_MS = 3000;

/** Puts a question to a route that stores nothing, and again whenever it or the language changes. */
export function useQuery<T>(method: string, path: string | null, body?: unknown): Query<T> {
  const question = JSON.stringify([path, body, language.use()]);
  const [known, learn] = useState<{ question?: string; answer?: T; error?: ApiError }>({});
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    let timer = 0;
    const ask = () =>
      api<T>(method, path, { body, host: "either" }).then(
        (answer) => wanted && learn({ question, answer }),
        (error: ApiError) => {
          if (!wanted) return;
          learn(({ answer }) => ({ question, answer, error }));
          if (error.passing) timer = setTimeout(ask, ASK_AGAIN_MS);
        },
      );
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  const current = known.question === question;
  return { answer: known.answer, fresh: current && !known.error, error: current ? known.error : undefined };
}
