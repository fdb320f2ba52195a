import { rankOf, type Card } from './cards.js';
import { checkDeal, FLIPS, TABLE_CARDS, type Deal } from './deal.js';
import { refuse } from './errors.js';
import { checkRule, ranksOn, type Rule } from './rules.js';

export type Column = 0 | 1 | 2 | 3 | 4 | 5 | 6;

/** A column, counted from the left, or the stock. */
export type Move = Column | 'flip';

const ALL_COLUMNS: Column[] = [0, 1, 2, 3, 4, 5, 6];

/** Where a hole stands after some moves. Never changed: a move makes a new one. */
export interface Position {
  readonly deal: Deal;
  readonly rule: Rule;
  readonly columns: Card[][];
  /** The whole waste, top card last. */
  readonly pile: Card[];
  readonly stockLeft: number;
  readonly cardsLeft: number;
  readonly chain: number;
}

export const wasteOf = (position: Position): Card => position.pile[position.pile.length - 1];

export function playableColumns(position: Position): Column[] {
  const wanted = ranksOn(position.rule, rankOf(wasteOf(position)));
  return ALL_COLUMNS.filter((column) => {
    const free = position.columns[column].at(-1);
    return free !== undefined && wanted.includes(rankOf(free));
  });
}

export function legalMoves(position: Position): Move[] {
  const canFlip = position.stockLeft > 0 && position.cardsLeft > 0;
  return canFlip ? [...playableColumns(position), 'flip'] : playableColumns(position);
}

export const isOver = (position: Position): boolean => legalMoves(position).length === 0;

/** The position after a move, which must be legal. */
export function advance(position: Position, move: Move): Position {
  const { deal, columns, pile, stockLeft, cardsLeft, chain } = position;
  if (move === 'flip') {
    const flipped = deal.stock[FLIPS - stockLeft + 1];
    return { ...position, pile: [...pile, flipped], stockLeft: stockLeft - 1, chain: 0 };
  }
  return {
    ...position,
    columns: columns.map((cards, column) => (column === move ? cards.slice(0, -1) : cards)),
    pile: pile.concat(columns[move].slice(-1)),
    cardsLeft: cardsLeft - 1,
    chain: chain + 1,
  };
}

/** The opening position, then the one after each move. Checks all of its arguments. */
export function positionsOf(deal: Deal, rule: Rule, moves: readonly Move[]): Position[] {
  checkDeal(deal);
  checkRule(rule);
  if (!Array.isArray(moves)) refuse('moves', moves, 'an array');
  const positions: Position[] = [
    {
      deal,
      rule,
      columns: deal.columns,
      pile: [deal.stock[0]],
      stockLeft: FLIPS,
      cardsLeft: TABLE_CARDS,
      chain: 0,
    },
  ];
  // However long the list, a hole is over within 51 moves, and the next one is refused.
  for (const move of moves as Move[]) {
    const index = positions.length - 1;
    const legal = legalMoves(positions[index]);
    if (!legal.includes(move)) {
      const accepted = legal.length
        ? `a legal move (${legal.join(', ')})`
        : 'none: the hole is over';
      refuse(`move ${index + 1},`, move, accepted);
    }
    positions.push(advance(positions[index], move));
  }
  return positions;
}

export const positionAfter = (deal: Deal, rule: Rule, moves: readonly Move[]): Position =>
  positionsOf(deal, rule, moves)[moves.length];
