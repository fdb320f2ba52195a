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

export const afterPaint = (): Promise<void> => new Promise(requestAnimationFrame).then(nextTask);

/** A hidden page paints nothing, and must not be waited on for ever. */
const LONGEST_FRAME_MS = 200;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Gives each caller a frame of its own, so that the first of many is seen before the rest are drawn. */
export function turnToDraw(): Promise<void> {
  const turn = lastTurn.then(nextTask);
  lastTurn = turn.then(() =>
    Promise.race([afterPaint(), new Promise((done) => setTimeout(done, LONGEST_FRAME_MS))]),
  );
  return turn;
}

/** Runs a task in slices, yielding to the page between them. Undefined if the signal ends it. */
export async function runTask<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  // The first slice is one step: all that a plain deal needs, and little when ten begin at once.
  let sliceEnd = 0;
  while (!signal?.aborted) {
    const step = task.next();
    if (step.done) {
      // Drawing the answer is work enough for a task of its own.
      if (sliceEnd) await nextTask();
      return step.value;
    }
    if (performance.now() > sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return undefined;
}
