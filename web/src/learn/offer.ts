import { stored } from "../store";

/** Whether the first page still offers the lesson. */
export const lessonOffered = stored("lessonOffered", true);
