import type { Transport } from "../transport";
import { follow } from "./follow";
import { request } from "./http";

/** Rooms that live on the server. */
export const network: Transport = { request, follow, fileLink: (href) => ({ href, download: "" }) };
