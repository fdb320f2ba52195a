import { shuffle, type Deal } from '../engine/deal.js';
import { positionAfter, positionsOf, type Move } from '../engine/position.js';
import { verifyReplay } from '../engine/replay.js';
import type { Rule } from '../engine/rules.js';
import { solve } from '../solver/solve.js';
import { finish } from '../solver/task.js';
import { weighMoves, type Advice } from './advice.js';
import { costPlays, type CostedMove, type Totals } from './costs.js';
import { sightOf } from './sight.js';

export interface AdvisedMove {
  move: Move;
  /** The mean final strokes after this move, over all orders of the stock, with the best play. */
  strokes: number;
}

export interface ReplayAnalysis extends Totals {
  /** The score of `solve`, which sees the stock. */
  best: number;
  moves: CostedMove[];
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
  const play = { positions: positionsOf(deal, rule, played), moves: played };
  const [{ strokes, expected, lost, luck, moves }] = finish(costPlays([play]));
  return { strokes, expected, lost, luck, best: solve(deal, rule).strokes, moves };
}
