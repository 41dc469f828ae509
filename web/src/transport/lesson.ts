import { useQuery } from "./query";
import type { Schemas } from "./types";

export const useLesson = () => useQuery<Schemas["Lesson"]>("/api/lesson", { host: "either" });
