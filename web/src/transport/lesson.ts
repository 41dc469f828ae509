import { useQuery } from "./query";
import type { Schemas } from "./types";

export const useLesson = () => useQuery<Schemas["Lesson"]>("GET", "/api/lesson");
