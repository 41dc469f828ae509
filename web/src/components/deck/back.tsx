import { Pasteboard } from "./frame";
import { CREAM, GOLD, RED, RED_DARK } from "./palette";
import { Around, At, Beads, Dot, ring, Shape, Wash } from "./pen";
import { Pip } from "./pips";

/** Eight-pointed stars and crosses, as on a tiled wall. The same either way up. */
export function BackDefs() {
  return (
    <>
      <pattern id="deck-tiles" x="86" y="141" width="28" height="28" patternUnits="userSpaceOnUse">
        <rect width="28" height="28" fill={RED_DARK} stroke="none" />
        <path
          d="M14 0l4.1 4.1h5.8v5.8L28 14l-4.1 4.1v5.8h-5.8L14 28l-4.1-4.1H4.1v-5.8L0 14l4.1-4.1V4.1h5.8Z"
          fill="#b92426"
          stroke="#eab66a"
          stroke-width="1"
        />
        <Wash d="M14 8l1.8 4.2L20 14l-4.2 1.8L14 20l-1.8-4.2L8 14l4.2-1.8Z" fill={CREAM} />
      </pattern>
      <g id="deck-back">
        <rect x="9" y="9" width="182" height="292" rx="7" fill={RED_DARK} stroke="none" />
        <Beads d="M15 15H185V295H15Z" fill={GOLD} size={3.4} gap={10} />
        <rect x="21" y="21" width="158" height="268" fill="url(#deck-tiles)" stroke={GOLD} stroke-width="2" />
        <At place={[100, 155]}>
          <g stroke={GOLD} stroke-width="2">
            <Around times={8}>
              <Shape d="M0-60Q18-48 18-36H-18Q-18-48 0-60Z" fill="#17417c" />
              <Wash d="M0-53 3.5-48 0-43-3.5-48Z" fill={CREAM} />
            </Around>
            <Dot r={40} fill={CREAM} />
          </g>
          <Beads d={ring(34)} fill={RED} size={3.5} gap={8.901} />
          <Pip name="coin" place={[0, 0, 0.58]} />
        </At>
      </g>
    </>
  );
}

export function CardBack() {
  return (
    <Pasteboard>
      <use href="#deck-back" />
    </Pasteboard>
  );
}
