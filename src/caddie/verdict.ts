import { shuffle } from '../engine/deal.js';
import { positionsOf } from '../engine/position.js';
import { verifyReplay } from '../engine/replay.js';
import type { Task } from '../solver/task.js';
import type { Weigh } from './advice.js';
import { judgeHole } from './analysis.js';
import { faultsOf, type Fault } from './habits.js';
import { caddieStrokes } from './self-play.js';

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
  const { lost, moves: judged } = yield* judgeHole(positions, moves, undefined, weigh);
  const caddie = yield* caddieStrokes(deal, rule, weigh);
  return { lost, caddie, faults: faultsOf(positions, moves, judged) };
}
