import { shuffle, type Deal } from '../engine/deal.js';
import { positionAfter, positionsOf, type Move } from '../engine/position.js';
import { verifyReplay } from '../engine/replay.js';
import type { Rule } from '../engine/rules.js';
import { solve } from '../solver/solve.js';
import { finish } from '../solver/task.js';
import { weighMoves, type Advice } from './advice.js';
import { judgeHole } from './analysis.js';
import { sightOf } from './sight.js';

export interface AdvisedMove {
  move: Move;
  /** The mean final strokes after this move, over all orders of the stock, with the best play. */
  strokes: number;
}

export interface ReplayAnalysis {
  /** What was scored: `expected + lost + luck`. */
  strokes: number;
  /** The expected strokes of the opening position. */
  expected: number;
  /** The sum of the moves' costs. */
  lost: number;
  /** Below zero, the stock was kind. */
  luck: number;
  /** The score of `solve`, which sees the stock. */
  best: number;
  /** `better` is the move itself when it cost nothing. */
  moves: { move: Move; cost: number; better: Move }[];
}

/** Advice in its public form. */
export const advisedMoves = ({ choices }: Advice): AdvisedMove[] =>
  choices.map(({ move, strokes }) => ({ move, strokes }));

/** Every legal move after those played, best first, judged without the stock's order. */
export const advise = (deal: Deal, rule: Rule, played: Move[] = []): AdvisedMove[] =>
  advisedMoves(finish(weighMoves(sightOf(positionAfter(deal, rule, played)))));

/** Splits a finished hole's score into what the table promised, the player's choices, and luck. */
export function analyseReplay(replay: string): ReplayAnalysis {
  const { deal: number, rule, moves: played } = verifyReplay(replay);
  const deal = shuffle(number);
  const { moves, ...totals } = finish(judgeHole(positionsOf(deal, rule, played), played));
  return {
    ...totals,
    best: solve(deal, rule).strokes,
    moves: moves.map(({ move, cost, better }) => ({ move, cost, better })),
  };
}
