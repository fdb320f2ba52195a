import { judgeHole } from '../../caddie/analysis.js';
import { caddieStrokes } from '../../caddie/self-play.js';
import { shuffle } from '../../engine/deal.js';
import { positionsOf } from '../../engine/position.js';
import { verifyReplay } from '../../engine/replay.js';
import type { Task } from '../../solver/task.js';
import type { Verdict } from '../state/view.js';
import { weighOnce } from './weighing.js';

/** What the caddie makes of a finished hole. Quick, if it has kept up with the play. */
export function* judge(replay: string): Task<Verdict> {
  const { deal: number, rule, moves } = verifyReplay(replay);
  const deal = shuffle(number);
  const { lost } = yield* judgeHole(positionsOf(deal, rule, moves), moves, undefined, weighOnce);
  return { lost, caddie: yield* caddieStrokes(deal, rule, weighOnce) };
}
