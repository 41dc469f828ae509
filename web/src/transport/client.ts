import { language } from "../device/settings";
import { texts } from "../i18n";

const words = texts({
  es: { unreachable: "No hay conexión con el servidor. Prueba otra vez en un momento." },
  en: { unreachable: "The server cannot be reached. Try again in a moment." },
});

/** A refusal, with a message in the player's language. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: { field?: string; view?: unknown } = {},
  ) {
    super(message);
  }

  /** The request may never have arrived, and can succeed later. */
  get passing() {
    return this.status === 0 || this.status >= 502;
  }
}

interface Options {
  body?: unknown;
  token?: string | null;
  /** Send again when the answer is lost. Only for requests that are safe to repeat, such as those with an id. */
  resend?: boolean;
  timeout?: number;
}

const RESEND_AFTER = [300, 700, 1500, 3000, 5000];

export async function api<T>(method: string, path: string, options: Options = {}): Promise<T> {
  for (const wait of options.resend ? RESEND_AFTER : []) {
    try {
      return await send<T>(method, path, { timeout: 6000, ...options });
    } catch (error) {
      if (!(error as ApiError).passing) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return send<T>(method, path, options);
}

async function send<T>(method: string, path: string, { body, token, timeout = 20000 }: Options): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": language.get() };
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  let response: Response;
  let answer: { code: string; message: string; field?: string } | undefined;
  try {
    const signal = AbortSignal.timeout(timeout);
    response = await fetch(path, { method, headers, body: JSON.stringify(body), signal });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new ApiError(0, "unreachable", words.now().unreachable);
  }
  if (response.ok || !answer) return answer as T;
  throw new ApiError(response.status, answer.code, answer.message ?? words.now().unreachable, answer);
}

/** 128 random bits. Plain HTTP has `getRandomValues` but no `randomUUID`. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
