import { DECK, type Card } from './cards.js';
import { refuse } from './errors.js';

export const COLUMNS = 7;
export const ROWS = 5;
export const TABLE_CARDS = COLUMNS * ROWS;
export const FLIPS = 16;

export interface Deal {
  number: number;
  /** Seven columns of five, each with its free card last. */
  columns: Card[][];
  /** Seventeen cards; the first starts the waste. */
  stock: Card[];
}

/** The next state of Microsoft's C generator, whose upper 15 bits are the random number. */
export const nextRandom = (state: number): number =>
  (Math.imul(state, 214013) + 2531011) & 0x7fffffff;

/** Microsoft FreeCell's numbered shuffle. Frozen: a number must deal the same cards for ever. */
export function shuffle(number: number): Deal {
  const deck = [...DECK];
  const columns = [...Array<undefined>(COLUMNS)].map((): Card[] => []);
  const stock: Card[] = [];
  let random = number;
  for (let dealt = 0; dealt < DECK.length; dealt++) {
    const left = DECK.length - dealt;
    random = nextRandom(random);
    const picked = (random >> 16) % left;
    (dealt < TABLE_CARDS ? columns[dealt % COLUMNS] : stock).push(deck[picked]);
    deck[picked] = deck[left - 1];
  }
  return { number, columns, stock };
}

const isListOf = (length: number, list: unknown): boolean =>
  Array.isArray(list) && list.length === length;

export function checkDeal(deal: Deal): void {
  const isShaped =
    isListOf(COLUMNS, deal?.columns) &&
    deal.columns.every((column) => isListOf(ROWS, column)) &&
    isListOf(FLIPS + 1, deal.stock);
  const cards = new Set(isShaped ? deal.stock.concat(...deal.columns) : []);
  if (!DECK.every((card) => cards.has(card))) {
    refuse('deal', deal, '52 different cards, in 7 columns of 5 and a stock of 17');
  }
}
