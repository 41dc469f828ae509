import { MEANT_FOR } from "../../addresses";

const parsed = (place: string) => new URL(location.origin + place);

export const pathOf = (place: string) => parsed(place).pathname;

/** A notice's link, with no word of whom it is for. */
export function plain(place: string) {
  const link = parsed(place);
  link.searchParams.delete(MEANT_FOR);
  return link.href;
}
