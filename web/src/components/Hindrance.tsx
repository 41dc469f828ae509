import { useHindrances } from "../hindrances";

/** Says beforehand why games cannot be played on this device. */
export function Hindrance({ why }: { why: keyof typeof useHindrances.es }) {
  return <p class="note">{useHindrances()[why]}</p>;
}
