import type { Face } from "../transport/types";
import { stored } from "./store";

/** Null until one is chosen: each table then picks. */
export const portrait = stored<Face | null>("portrait", null);
