// Early advice is not among the module's exports, so the benchmark bundles this file to time it.
import { weighMoves } from '../../src/caddie/advice.ts';
import { releaseMemory } from '../../src/caddie/memory.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { positionAfter } from '../../src/engine/position.ts';

/** Milliseconds to the first advice of any kind, from a caddie that has not taken its memory. */
export function timeFirstAnswer(deal, rule, moves) {
  releaseMemory();
  const started = performance.now();
  let isAnswered = false;
  const task = weighMoves(sightOf(positionAfter(deal, rule, moves)), () => (isAnswered = true));
  while (!isAnswered && !task.next().done);
  return performance.now() - started;
}
