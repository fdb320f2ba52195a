import { advance, isOver, playableColumns, type Move, type Position } from '../engine/position.js';
import { bestFinish } from './search.js';
import type { Task } from './task.js';

export interface Hint {
  move: Move;
  reason: 'clear' | 'chain' | 'flip';
}

const longestChain = (position: Position): number =>
  Math.max(
    position.chain,
    ...playableColumns(position).map((column) => longestChain(advance(position, column))),
  );

/** The first move of the best clear, else the start of the longest chain, else the stock. */
export function* findHint(position: Position): Task<Hint | null> {
  if (isOver(position)) return null;
  const { strokes, moves } = yield* bestFinish(position);
  if (strokes <= 0) return { move: moves[0], reason: 'clear' };
  const merits = (column: Move & number): number =>
    8 * longestChain(advance(position, column)) + position.columns[column].length;
  const [move] = playableColumns(position).sort((a, b) => merits(b) - merits(a));
  return move === undefined ? { move: 'flip', reason: 'flip' } : { move, reason: 'chain' };
}
