import type { ReactiveControllerHost } from 'lit';
import { weighMoves } from '../caddie/advice.js';
import { reasonFor } from '../caddie/reasons.js';
import { sightOf } from '../caddie/sight.js';
import type { Position } from '../engine/position.js';
import { findHint, type Hint } from '../solver/hint.js';
import type { Task } from '../solver/task.js';
import { runTask } from './host/scheduler.js';
import { think } from './thinking.js';
import type { Counsel } from './view.js';

type Source = Counsel['from'];

function* counselFrom(from: Source, position: Position): Task<Counsel> {
  if (from === 'hint') return { from, hint: (yield* findHint(position)) as Hint };
  const sight = sightOf(position);
  const advice = yield* weighMoves(sight);
  return { from, advice, reason: reasonFor(sight, advice) };
}

/** Finds and holds a hint, or the caddie's advice, for the position on the table. */
export class Advisor {
  shown?: Counsel;
  readonly #host: ReactiveControllerHost;
  readonly #onFound: (counsel: Counsel, isNew: boolean) => void;
  #search = new AbortController();
  #asked = new Map<Source, Promise<Counsel | undefined>>();

  /** Help that is asked for again while it is showing is not new. */
  constructor(host: ReactiveControllerHost, onFound: (counsel: Counsel, isNew: boolean) => void) {
    this.#host = host;
    this.#onFound = onFound;
    host.addController(this);
  }

  /** Undefined if a move overtakes it. The hole must not be over. */
  async ask(from: Source, position: Position): Promise<Counsel | undefined> {
    const { signal } = this.#search;
    const run = from === 'caddie' ? think : runTask;
    const search = this.#asked.get(from) ?? run(counselFrom(from, position), signal);
    this.#asked.set(from, search);
    const counsel = await search;
    if (!counsel || signal.aborted) return undefined;
    const isNew = counsel !== this.shown;
    this.shown = counsel;
    this.#onFound(counsel, isNew);
    this.#host.requestUpdate();
    return signal.aborted ? undefined : counsel;
  }

  drop(): void {
    if (!this.#asked.size) return;
    this.#search.abort();
    this.#search = new AbortController();
    this.#asked.clear();
    this.shown = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.drop();
  }
}
