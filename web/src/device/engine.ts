/** How the device's engine is coming along, for whatever on a page is waiting for it. */
import { inMemory } from "./store";

/** The share of it that has arrived, while it is being downloaded. */
export const engineShare = inMemory<number | null>(null);

/** How many questions it has yet to answer. Starting it beforehand is not one. */
export const engineAskers = inMemory(0);

/** Why it could not answer, if waiting would not help, and on which visit to a page. */
export const engineFault = inMemory<{ page: object; message: string } | null>(null);
