import { network } from "./network";
import type { ApiError, Request, Transport } from "./transport";

/** The host that serves a route. All that the pages ask, follow or download is routed here. */
export const transportFor = (_: Pick<Request, "path" | "body">): Transport => network;

interface Options extends Omit<Request, "method" | "path"> {
  /** Send again when the answer is lost. Only for requests that are safe to repeat, such as those with an id. */
  resend?: boolean;
}

const RESEND_AFTER = [300, 700, 1500, 3000, 5000];

export const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

export async function api<T>(method: string, path: string, { resend, ...options }: Options = {}): Promise<T> {
  const request = { method, path, ...options };
  const transport = transportFor(request);
  for (const wait of resend ? RESEND_AFTER : []) {
    try {
      return await transport.request<T>({ timeout: 6000, ...request });
    } catch (error) {
      if (!(error as ApiError).passing) throw error;
      await pause(wait);
    }
  }
  return transport.request<T>(request);
}

export const fileLink = (path: string) => transportFor({ path }).fileLink(path);
