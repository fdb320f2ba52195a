import type { Task } from '../../solver/task.js';
import { later } from '../later/arrival.js';
import { afterPaint, runTask } from '../timing/scheduler.js';

/** Each has one block of memory, and so does one thing at a time. */
export type Searcher = 'caddie' | 'solver';

/** Work that a screen needs done. The task hands on what it finds. */
export interface Search {
  by: Searcher;
  /** The same for searches that would find the same. */
  key: unknown;
  task: () => Task<unknown>;
}

/** Long enough that asking again after each move does not take the caddie's memory afresh. */
const IDLE_MS = 10_000;

/** The caddie's tasks under way, in all of the page's elements. */
let thinkers = 0;
let idleTimer: number | undefined;

/** The page's elements think in turn: side by side, each would keep pushing the other's work aside. */
let caddiesTurn: Promise<unknown> = Promise.resolve();

/** The tasks that callers wait for, in all of the page's elements. No other search runs meanwhile. */
const asked = { caddie: 0, solver: 0 };

/** The elements that have searches to run. */
const busy = new Set<Searches>();

function releaseIfIdle(): void {
  clearTimeout(idleTimer);
  if (!thinkers) later?.releaseMemory();
}

/** Runs all of an element's searches: those that its screens want, and those that a caller waits for. */
export class Searches {
  readonly #isConnected: () => boolean;
  readonly #running = new Map<Searcher, { key: unknown; stop: AbortController }>();
  #wanted: Search[] = [];
  /** What callers wait for, but no screen does. */
  #spare: Search[] = [];
  /** The keys of those that are finished, and still wanted. */
  #done: unknown[] = [];

  constructor(isConnected: () => boolean) {
    this.#isConnected = isConnected;
  }

  /** Says what the screens need now, the most urgent first. Whatever is left out stops. */
  want(searches: Search[]): void {
    this.#wanted = searches;
    this.#done = this.#done.filter((done) => searches.some(({ key }) => key === done));
    this.#carryOn();
    if (!this.#isConnected()) releaseIfIdle();
  }

  /** Runs a task ahead of what any element's screens want. Undefined only if a signal ends it. */
  ask<Answer>(by: Searcher, task: Task<Answer>): Promise<Answer>;
  ask<Answer>(by: Searcher, task: Task<Answer>, signal?: AbortSignal): Promise<Answer | undefined>;
  async ask(by: Searcher, task: Task<unknown>, signal?: AbortSignal): Promise<unknown> {
    asked[by]++;
    for (const searches of busy) searches.#carryOn();
    try {
      return await this.#run(by, task, signal);
    } finally {
      asked[by]--;
      for (const searches of busy) searches.#carryOn();
    }
  }

  /** Runs a search whenever the screens want no other, starting it again each time that they do. */
  inSpareTime({ by, task }: Search): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        this.#spare = this.#spare.filter(({ key }) => key !== finish);
        resolve();
      };
      function* run(): Task<void> {
        yield* task();
        finish();
      }
      this.#spare.push({ by, key: finish, task: run });
      this.#carryOn(true);
    });
  }

  /** A search goes on while it is wanted at all, or quick moves would keep a slow one from ending. */
  #carryOn(hasPainted = false): void {
    if (this.#wanted.length || this.#spare.length) busy.add(this);
    else busy.delete(this);
    for (const by of ['caddie', 'solver'] as const) {
      const isDue = (search: Search): boolean =>
        search.by === by && !asked[by] && !this.#done.includes(search.key);
      const due = (this.#wanted.some(isDue) ? this.#wanted : this.#spare).filter(isDue);
      const running = this.#running.get(by);
      if (running && due.some(({ key }) => key === running.key)) continue;
      running?.stop.abort();
      this.#running.delete(by);
      if (due.length) void this.#begin(due[0], hasPainted);
    }
  }

  async #begin({ by, key, task }: Search, hasPainted: boolean): Promise<void> {
    const stop = new AbortController();
    this.#running.set(by, { key, stop });
    // The press that led here is answered first.
    if (!hasPainted) await afterPaint();
    const run = (): Promise<unknown> => this.#run(by, task(), stop.signal);
    await (by === 'caddie' ? (caddiesTurn = caddiesTurn.then(run, run)) : run());
    if (stop.signal.aborted) return;
    this.#done.push(key);
    this.#carryOn(true);
  }

  async #run(by: Searcher, task: Task<unknown>, signal?: AbortSignal): Promise<unknown> {
    if (by === 'solver') return runTask(task, signal);
    thinkers++;
    try {
      return await runTask(task, signal);
    } finally {
      thinkers--;
      clearTimeout(idleTimer);
      // An element that has left the page leaves no timer behind.
      if (this.#isConnected()) idleTimer = setTimeout(releaseIfIdle, IDLE_MS);
      else releaseIfIdle();
    }
  }
}
