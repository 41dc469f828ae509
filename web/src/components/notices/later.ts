import { later } from "../controls/later";

export const OfferNotices = later(async () => (await import("./OfferNotices")).OfferNotices);
export const Nudge = later(async () => (await import("./Nudge")).Nudge);
