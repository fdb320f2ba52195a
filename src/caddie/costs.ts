// A hole's totals need advice only where the player had a choice, which saves much of the work.
import { legalMoves, type Move, type Position } from '../engine/position.js';
import { strokesOf } from '../engine/scoring.js';
import type { Task } from '../solver/task.js';
import { weighTogether, type Advice } from './advice.js';
import { sightOf, sum, type Sight } from './sight.js';

/** A finished hole. `positions` is the opening and then the one after each move. */
export interface Play {
  positions: readonly Position[];
  moves: readonly Move[];
}

export interface Totals {
  /** What was scored: `expected + lost + luck`. */
  strokes: number;
  /** The expected strokes of the opening position. */
  expected: number;
  /** The sum of the moves' costs. */
  lost: number;
  /** Below zero, the stock was kind. */
  luck: number;
}

export interface CostedMove {
  move: Move;
  /** The strokes that the choice gave up, on what the player could know. */
  cost: number;
  /** The caddie's move, or `move` itself if that cost nothing. */
  better: Move;
}

export interface CostedPlay extends Totals {
  moves: CostedMove[];
  /** The advice before each move, except those after the first that were forced. */
  advice: (Advice | undefined)[];
}

export function costOf(move: Move, advice?: Advice): CostedMove {
  const cost = advice?.choices.find((choice) => choice.move === move)!.givesUp ?? 0;
  return { move, cost, better: cost ? advice!.choices[0].move : move };
}

export const isForced = (position: Position): boolean => legalMoves(position).length === 1;

const sightsToWeigh = ({ positions, moves }: Play): (Sight | undefined)[] =>
  moves.map((_, at) => (at && isForced(positions[at]) ? undefined : sightOf(positions[at])));

/** The totals of `judgeHole`, for any number of plays of one deal under one rule. */
export function* costPlays(plays: Play[]): Task<CostedPlay[]> {
  const sights = plays.map(sightsToWeigh);
  const weighed = yield* weighTogether(sights.flat().filter((sight) => sight !== undefined));
  return plays.map((play, index) => {
    const advice = sights[index].map((sight) => sight && weighed.get(sight));
    const moves = play.moves.map((move, at) => costOf(move, advice[at]));
    const strokes = strokesOf(play.positions.at(-1)!);
    const expected = advice[0]!.choices[0].strokes;
    const lost = sum(moves.map(({ cost }) => cost));
    return { strokes, expected, lost, luck: strokes - expected - lost, moves, advice };
  });
}
