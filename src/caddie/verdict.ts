import { shuffle } from '../engine/deal.js';
import { positionsOf } from '../engine/position.js';
import { verifyReplay } from '../engine/replay.js';
import type { Task } from '../solver/task.js';
import type { Weigh } from './advice.js';
import { blameFor, type Blame } from './analysis.js';
import { isForced } from './costs.js';
import { faultsAt, type Fault } from './habits.js';
import { caddieStrokes } from './self-play.js';
import { sightOf, sum } from './sight.js';

/** What the caddie makes of a finished hole. */
export interface Verdict {
  /** The strokes that the player's choices gave away. */
  lost: number;
  /** What the caddie scores on the same cards. */
  caddie: number;
  faults: Fault[];
}

export function* judgeReplay(replay: string, weigh: Weigh): Task<Verdict> {
  const { deal: number, rule, moves } = verifyReplay(replay);
  const deal = shuffle(number);
  const positions = positionsOf(deal, rule, moves);
  const blamed: Blame[] = [];
  const faults: Fault[] = [];
  for (let at = 0; at < moves.length; at++) {
    // Unlike a review, a verdict has no use for the expected strokes before a forced move.
    const sight = sightOf(positions[at]);
    const advice = isForced(positions[at]) ? undefined : yield* weigh(sight);
    blamed.push(yield* blameFor(moves[at], sight, advice, weigh));
    faults.push(...faultsAt(positions, moves, at, blamed[at]));
  }
  const lost = sum(blamed.map(({ cost }) => cost));
  const caddie = yield* caddieStrokes(deal, rule, weigh);
  return { lost, caddie, faults };
}
