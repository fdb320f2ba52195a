import type { Task } from '../solver/task.js';
import { createSearch, type Search } from './search.js';

let search: Search | undefined;
let running: Task<void> | undefined;

/**
 * Runs work that needs the caddie's one block of memory to itself. The newest work goes first, so
 * a dropped task holds up nothing that comes later. A task whose work was pushed aside helps the
 * newer work to its end, since the owner may be paused or gone, and then starts its own again.
 */
export function* withSearch<Result>(work: (search: Search) => Task<Result>): Task<Result> {
  const results: Result[] = [];
  function* attempt(): Task<void> {
    results.push(yield* work((search ??= createSearch())));
  }
  running = undefined;
  while (!results.length) {
    running ??= attempt();
    if (running.next().done) running = undefined;
    yield;
  }
  return results[0];
}

/** Gives the caddie's memory back. A task under way takes it again, and gives the same answer. */
export function releaseMemory(): void {
  search = running = undefined;
}
