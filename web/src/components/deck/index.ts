export { CardBack } from "./back";
export { DeckDefs } from "./defs";
export { CardFace } from "./face";
export { SuitIcon } from "./marks";
export type { Suit } from "./suits";
