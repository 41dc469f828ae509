/** Dark enough for white letters, and told apart by their initials as well. */
const COLOURS = ["#b3261e", "#1f5fa8", "#1b6f45", "#96590a", "#7a3fa0", "#0b6f7d", "#b02a72", "#4f4a45"];

export const colourOf = (seat: number) => COLOURS[seat];

/** The first letter; if someone shares it, also that of the last word, or else the second. */
export function initialOf(names: string[], seat: number) {
  const words = (name = "") => (name.match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => Array.from(word));
  const initial = (name?: string) => words(name)[0]?.[0]?.toUpperCase() ?? "";
  const own = words(names[seat]);
  const shared = names.some((name, other) => other !== seat && initial(name) === initial(names[seat]));
  const second = own.length > 1 ? own.at(-1)?.[0]?.toUpperCase() : own[0]?.[1];
  return initial(names[seat]) + ((shared && second) || "");
}

/** A player's counter, the same on every screen. */
export function Token({ names, seat }: { names: string[]; seat: number }) {
  return (
    <span
      class="player-token"
      aria-hidden="true"
      data-initial={initialOf(names, seat)}
      style={{ backgroundColor: colourOf(seat) }}
    />
  );
}
