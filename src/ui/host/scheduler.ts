import type { Task } from '../../solver/task.js';

/** Short enough to leave room in a frame, even on a slow phone. */
const SLICE_MS = 8;

/** A message, unlike a timer, is not delayed by nesting or in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

let queue: Promise<unknown> = Promise.resolve();

async function runSlices<Result>(
  task: Task<Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  // Each task starts in a slice of its own, or ten short ones would add up to one long one.
  await nextTask();
  let sliceEnd = performance.now() + SLICE_MS;
  while (!signal.aborted) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() > sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return undefined;
}

/**
 * Runs a task in slices, yielding to the page between them. Undefined if the signal ends it.
 * The page's elements take turns, since they share the solver's memory.
 */
export function runTask<Result>(
  task: Task<Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  const result = queue.then(() => runSlices(task, signal));
  queue = result.catch(() => undefined);
  return result;
}
