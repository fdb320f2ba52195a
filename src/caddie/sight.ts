import { rankOf, RANKS, type Card } from '../engine/cards.js';
import { FLIPS } from '../engine/deal.js';
import { wasteOf, type Position } from '../engine/position.js';
import type { Rule } from '../engine/rules.js';

/** What a player knows. The caddie is given nothing else, so it cannot use the stock's order. */
export interface Sight {
  readonly rule: Rule;
  readonly columns: Card[][];
  /** The top card of the waste. */
  readonly waste: Card;
  /** How many cards of each rank the stock holds, from Ace to King. */
  readonly stock: readonly number[];
  /** The cards that have been flipped from the stock, the latest last. */
  readonly flipped: Card[];
}

export const countRanks = (cards: Card[]): number[] =>
  [...RANKS].map((_, rank) => cards.filter((card) => rankOf(card) === rank).length);

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

export const sightOf = (position: Position): Sight => ({
  rule: position.rule,
  columns: position.columns,
  waste: wasteOf(position),
  stock: countRanks(position.deal.stock.slice(FLIPS + 1 - position.stockLeft)),
  flipped: position.deal.stock.slice(1, FLIPS + 1 - position.stockLeft),
});

/** The stock as it was when it had this many cards. */
export function earlierStock({ stock, flipped }: Sight, cards: number): number[] {
  const since = countRanks(flipped.slice(flipped.length - (cards - sum(stock))));
  return stock.map((count, rank) => count + since[rank]);
}
