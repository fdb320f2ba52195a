import type { Deal } from '../engine/deal.js';
import { advance, legalMoves, positionAfter } from '../engine/position.js';
import type { Rule } from '../engine/rules.js';
import { strokesOf } from '../engine/scoring.js';
import type { Task } from '../solver/task.js';
import { weighMoves, type Weigh } from './advice.js';
import { sightOf } from './sight.js';

/** What the caddie scores on a deal by following its own advice, blind to the stock's order. */
export function* caddieStrokes(deal: Deal, rule: Rule, weigh: Weigh = weighMoves): Task<number> {
  let position = positionAfter(deal, rule, []);
  for (let legal; (legal = legalMoves(position)).length;) {
    const move = legal.length > 1 ? (yield* weigh(sightOf(position))).choices[0].move : legal[0];
    position = advance(position, move);
  }
  return strokesOf(position);
}
