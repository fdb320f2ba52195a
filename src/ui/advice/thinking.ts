import { weighMoves, type Advice } from '../../caddie/advice.js';
import { releaseMemory } from '../../caddie/memory.js';
import type { Sight } from '../../caddie/sight.js';
import type { Task } from '../../solver/task.js';
import { runTask } from '../host/scheduler.js';

/** Long enough that asking again after each move does not take the memory afresh. */
const IDLE_MS = 10_000;

/** Enough for a hole as the player played it and as the caddie would have. */
const MOST_REMEMBERED = 120;

const remembered = new Map<string, Advice>();

/** Advice in play, the result and the review all ask about the same positions, so each is weighed once. */
export function* weighOnce(sight: Sight): Task<Advice> {
  const key = JSON.stringify(sight);
  const advice = remembered.get(key) ?? (yield* weighMoves(sight));
  remembered.delete(key);
  remembered.set(key, advice);
  const [oldest] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return advice;
}

let thinkers = 0;
let idleTimer: number | undefined;

/** Runs one of the caddie's tasks. Its memory is given back once no element has used it for a while. */
export async function think<Result>(
  task: Task<Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  clearTimeout(idleTimer);
  thinkers++;
  try {
    return await runTask(task, signal);
  } finally {
    thinkers--;
    if (!thinkers && signal.aborted) releaseMemory();
    else if (!thinkers) idleTimer = setTimeout(releaseMemory, IDLE_MS);
  }
}

/** For an element that leaves the page, and must leave no timer behind. */
export function stopIdling(): void {
  clearTimeout(idleTimer);
  if (!thinkers) releaseMemory();
}
