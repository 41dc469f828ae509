export const HAND = 7;
export const MOST_PLAYERS = 8;

export const copiesOf = (card: string, cards: string[]) => cards.filter((other) => other === card).length;
