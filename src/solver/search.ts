import { rankOf } from '../engine/cards.js';
import { advance, legalMoves, wasteOf, type Move, type Position } from '../engine/position.js';
import { strokesOf } from '../engine/scoring.js';
import type { Task } from './task.js';

export interface Solution {
  /** The lowest strokes that the hole can end on. */
  strokes: number;
  /** A line that scores them, from the position given to the end of the hole. */
  moves: Move[];
}

/** The proven best finish, by trying every position once. */
export function* bestFinish(start: Position): Task<Solution> {
  const fewestFlips = new Map<string, number>();
  let best: Solution = { strokes: Infinity, moves: [] };
  const pending: [Position, Move[]][] = [[start, []]];
  for (let next, visited = 0; (next = pending.pop()); visited++) {
    if (visited % 1000 === 0) yield;
    const [position, moves] = next;
    const key = `${position.columns.map((cards) => cards.length).join('')}/${rankOf(wasteOf(position))}/${position.stockLeft}`;
    if (fewestFlips.has(key)) continue;
    fewestFlips.set(key, position.stockLeft);
    const legal = legalMoves(position);
    if (!legal.length && strokesOf(position) < best.strokes)
      best = { strokes: strokesOf(position), moves };
    for (const move of legal) pending.push([advance(position, move), [...moves, move]]);
  }
  return best;
}

export function* canClear(position: Position): Task<boolean> {
  return (yield* bestFinish(position)).strokes <= 0;
}
