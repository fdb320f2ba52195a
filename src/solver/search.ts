import { advance, isOver, playableColumns, type Move, type Position } from '../engine/position.js';
import { createSearch, type Finish, type Search } from './sweep.js';
import type { Task } from './task.js';
import { inTurn } from './turns.js';

export interface Solution {
  /** The lowest strokes that the hole can end on. */
  strokes: number;
  /** A line that scores them, from the position given to the end of the hole. */
  moves: Move[];
}

/** The lowest score that is not a clear: to beat it is to clear the table. */
export const NO_CLEAR = 1;

let search: Search | undefined;

/** The best finish under `toBeat` strokes, if there is one. Any at `enough` or under will do. */
export const finishUnder = (
  position: Position,
  toBeat: number,
  enough = -Infinity,
): Task<Finish | undefined> => inTurn((search ??= createSearch())(position, toBeat, enough));

/** Takes each card as soon as it fits, which never needs more flips than waiting would. */
export function movesOf(position: Position, { takes }: Finish): Move[] {
  const moves: Move[] = [];
  for (let taken = 0; !isOver(position);) {
    const move = playableColumns(position).includes(takes[taken]) ? takes[taken++] : 'flip';
    moves.push(move);
    position = advance(position, move);
  }
  return moves;
}

/** The proven best finish. */
export function* bestFinish(position: Position): Task<Solution> {
  const best = (yield* finishUnder(position, position.cardsLeft + 1))!;
  return { strokes: best.strokes, moves: movesOf(position, best) };
}

export function* canClear(position: Position): Task<boolean> {
  return !!(yield* finishUnder(position, NO_CLEAR, 0));
}
