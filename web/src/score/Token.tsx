import "./token.css";

/** Dark enough for white letters, and told apart by their initials as well. */
const COLOURS = ["#b3261e", "#1f5fa8", "#1b6f45", "#96590a", "#7a3fa0", "#0b6f7d", "#b02a72", "#4f4a45"];

export const colourOf = (seat: number) => COLOURS[seat];

/** The first letter, or the first two when someone else shares it. */
export function initialOf(names: string[], seat: number) {
  const letters = (name = "") => Array.from(name);
  const [first = "", second = ""] = letters(names[seat]);
  const shared = names.some((name, other) => other !== seat && letters(name)[0] === first);
  return first.toUpperCase() + (shared ? second : "");
}

/** A player's counter, the same in the standings, the round entry and the chart. */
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
