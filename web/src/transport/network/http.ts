import { AS_PLAYER } from "../../device/people";
import { language } from "../../device/settings";
import { texts } from "../../i18n";
import { ApiError, type Request } from "../transport";
import { dropToken } from "./endedTokens";

const words = texts({
  es: { unreachable: "No hay conexión con el servidor. Prueba otra vez en un momento." },
  en: { unreachable: "The server cannot be reached. Try again in a moment." },
});

const ROOM = /^\/api\/(tables|sheets)\/[^/]+$/;

/** A request with no token is the player's too, so this serves for a tournament. */
export const request = <T>(asked: Request) =>
  ask<T>(asked).catch((error: ApiError) =>
    dropToken(asked.token, error) ? ask<T>({ ...asked, token: AS_PLAYER }) : Promise.reject(error),
  );

async function ask<T>({ method, path, body, token, timeout = 20000 }: Request): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": language.get() };
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (token && token !== AS_PLAYER) headers.Authorization = `Bearer ${token}`;
  // The server takes the cookie only from a request with this header, which no other site can send.
  headers["Chinchon-Page"] = method === "GET" && !token && ROOM.test(path) ? "watching" : "playing";
  let response: Response;
  let answer: { code: string; message: string; field?: string; token?: string } | undefined;
  try {
    const signal = AbortSignal.timeout(timeout);
    response = await fetch(path, { method, headers, body: JSON.stringify(body), signal });
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new ApiError(0, "unreachable", words.now().unreachable);
  }
  // What the cookie holds has no token to show.
  if (answer?.token === "") answer.token = AS_PLAYER;
  if (response.ok || !answer) return answer as T;
  throw new ApiError(response.status, answer.code, answer.message ?? words.now().unreachable, answer);
}
