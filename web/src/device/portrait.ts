import type { Face } from "../transport/types";
import { named } from "./shapes";
import { stored } from "./store";

/** Null until one is chosen: each table then picks. */
export const portrait = stored<Face | null>("portrait", named<Face>(), null);
