import { advance, isOver, playableColumns, type Move, type Position } from '../engine/position.js';
import { finishUnder, movesOf, NO_CLEAR } from './search.js';
import type { Task } from './task.js';

export interface Hint {
  move: Move;
  reason: 'clear' | 'chain' | 'flip';
}

/** The first move of the best clear, else the start of the longest chain, else the stock. */
export function* findHint(position: Position): Task<Hint | null> {
  if (isOver(position)) return null;
  const clear = yield* finishUnder(position, NO_CLEAR);
  if (clear) return { move: movesOf(position, clear)[0], reason: 'clear' };

  const height = (column: number): number => position.columns[column].length;
  let hint: Hint = { move: 'flip', reason: 'flip' };
  let fewestLeft = position.cardsLeft;
  // Tallest first, so that the taller column keeps a tie.
  for (const move of playableColumns(position).sort((a, b) => height(b) - height(a))) {
    // With no stock to flip, the best finish is the longest chain.
    const chain = yield* finishUnder({ ...advance(position, move), stockLeft: 0 }, fewestLeft);
    if (chain) {
      fewestLeft = chain.strokes;
      hint = { move, reason: 'chain' };
    }
  }
  return hint;
}
