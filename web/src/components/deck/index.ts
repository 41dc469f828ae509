export { CardBack } from "./back";
export { Chosen, deckInUse } from "./chosen";
export { SuitIcon } from "./marks";
export { Printed } from "./Printed";
export type { Suit } from "./suits";
