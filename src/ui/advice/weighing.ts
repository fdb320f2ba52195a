import { weighMoves, type Advice } from '../../caddie/advice.js';
import type { Sight } from '../../caddie/sight.js';
import type { Task } from '../../solver/task.js';

export { releaseMemory } from '../../caddie/memory.js';

/** Enough for the holes of an article, or for a few as both the player and the caddie played them. */
const MOST_REMEMBERED = 500;

/** Shared by every element on the page. */
const remembered = new Map<string, Advice>();

/** Advice in play, the result and the review all ask about the same positions, so each is weighed once. */
export function* weighOnce(sight: Sight, onEarly?: (advice: Advice) => void): Task<Advice> {
  const key = JSON.stringify(sight);
  const advice = remembered.get(key) ?? (yield* weighMoves(sight, onEarly));
  remembered.delete(key);
  remembered.set(key, advice);
  const [oldest] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return advice;
}
