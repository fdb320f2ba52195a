import { releaseMemory } from '../caddie/memory.js';
import type { Task } from '../solver/task.js';
import { runTask } from './host/scheduler.js';

/** Long enough that asking again after each move does not take the memory afresh. */
const IDLE_MS = 10_000;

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
