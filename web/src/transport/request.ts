import { HAS_SERVER } from "../device/site";
import { network } from "./network";
import { pocket, waitAtTheDoor } from "./pocket";
import { pocketIsHere } from "./pocket/install";
import { isOnDevice, roomIn } from "./pocket/rooms";
import { RETRY_MS } from "./repeat";
import type { ApiError, Request, Transport } from "./transport";

/** The host that serves a route. All that the pages ask, follow or download is routed here. */
export const transportFor = ({ path }: Pick<Request, "path">): Transport =>
  !HAS_SERVER || isOnDevice(roomIn(path)) ? pocket : network;

export interface Options extends Omit<Request, "method" | "path"> {
  /** Send again when the answer is lost. Only for requests that are safe to repeat, such as those with an id. */
  resend?: boolean;
  /** For a route that names no room: "device" asks the pocket, and "either" does if the server is away. */
  host?: "device" | "either";
}

const BEFORE_THE_POCKET_MS = 3000;

export const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

export async function api<T>(method: string, path: string, options: Options = {}): Promise<T> {
  const { resend, host, ...rest } = options;
  const request = { method, path, ...rest };
  const transport = host === "device" ? pocket : transportFor(request);
  if (host === "either" && transport === network && pocketIsHere()) {
    return network
      .request<T>({ ...request, timeout: BEFORE_THE_POCKET_MS })
      .catch((error: ApiError) => (error.passing ? pocket.request<T>(request) : Promise.reject(error)));
  }
  for (const wait of resend ? RETRY_MS : []) {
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

/** Makes a room on the device. If the device cannot keep it, the server may. */
export const hereOrOnServer = <T>(make: (host?: "device") => Promise<T>) =>
  waitAtTheDoor()
    .then(() => make("device"))
    .catch((error: ApiError) =>
      HAS_SERVER ? make().catch(() => Promise.reject(error)) : Promise.reject(error),
    );
