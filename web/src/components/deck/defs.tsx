import { PipDefs } from "./pips";

/** The drawings that cards share. Render it once, at the root. */
export function DeckDefs() {
  // Out of the flow rather than display:none, under which browsers drop what is defined.
  return (
    <svg width="0" height="0" aria-hidden="true" style={{ position: "absolute" }}>
      <defs>
        <PipDefs />
      </defs>
    </svg>
  );
}
