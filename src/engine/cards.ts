/** A rank (`A23456789TJQK`) and then a suit (`CDHS`), such as `"TH"`. */
export type Card = string;
export type Suit = 'C' | 'D' | 'H' | 'S';

export const RANKS = 'A23456789TJQK';
export const ACE = 0;
export const KING = 12;

/** The order that the shuffle starts from. */
export const DECK: readonly Card[] = [...RANKS].flatMap((rank) =>
  [...'CDHS'].map((suit) => rank + suit),
);

/** From 0 for an Ace to 12 for a King. */
export const rankOf = (card: Card): number => RANKS.indexOf(card[0]);

export const suitOf = (card: Card): Suit => card[1] as Suit;
