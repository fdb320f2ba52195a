import type { Task } from './task.js';

let running: Task<unknown> | undefined;

function stepRunning(): void {
  if (running?.next().done) running = undefined;
}

/**
 * Runs work that needs the solver's one block of memory to itself. A task that finds other work
 * under way finishes that work for its owner, so it never waits on an owner that is paused or gone.
 */
export function* inTurn<Result>(work: Task<Result>): Task<Result> {
  while (running) {
    yield;
    stepRunning();
  }
  let result!: Result;
  const mine = (running = (function* () {
    result = yield* work;
  })());
  while (running === mine) {
    stepRunning();
    yield;
  }
  return result;
}
