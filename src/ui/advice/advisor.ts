import type { ReactiveControllerHost } from 'lit';
import { reasonFor } from '../../caddie/reasons.js';
import { sightOf } from '../../caddie/sight.js';
import type { Position } from '../../engine/position.js';
import { findHint, type Hint } from '../../solver/hint.js';
import type { Task } from '../../solver/task.js';
import { runTask } from '../host/scheduler.js';
import { think, weighOnce } from './thinking.js';
import type { Counsel } from '../state/view.js';

type Source = Counsel['from'];

/** Advice that comes sooner than this needs no excuse. */
const PATIENCE_MS = 250;

interface Listener {
  /** Help that is asked for again while it is showing is not new. */
  found(counsel: Counsel, isNew: boolean): void;
  /** The caddie is taking a moment. */
  slow(): void;
}

function* counselFrom(from: Source, position: Position): Task<Counsel> {
  if (from === 'hint') return { from, hint: (yield* findHint(position)) as Hint };
  const sight = sightOf(position);
  const advice = yield* weighOnce(sight);
  return { from, advice, reason: reasonFor(sight, advice) };
}

/** Finds and holds a hint, or the caddie's advice, for the position on the table. */
export class Advisor {
  shown?: Counsel;
  isThinking = false;
  readonly #host: ReactiveControllerHost;
  readonly #listener: Listener;
  #patience?: number;
  #search = new AbortController();
  #asked = new Map<Source, Promise<Counsel | undefined>>();

  constructor(host: ReactiveControllerHost, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  /** Undefined if a move overtakes it. The hole must not be over. */
  async ask(from: Source, position: Position): Promise<Counsel | undefined> {
    const { signal } = this.#search;
    const run = from === 'caddie' ? think : runTask;
    const search = this.#asked.get(from) ?? run(counselFrom(from, position), signal);
    this.#asked.set(from, search);
    if (from === 'caddie') this.#patience ??= setTimeout(() => this.#think(), PATIENCE_MS);
    const counsel = await search;
    if (!counsel || signal.aborted) return undefined;
    if (from === 'caddie') this.#stopThinking();
    const isNew = counsel !== this.shown;
    this.shown = counsel;
    this.#listener.found(counsel, isNew);
    this.#host.requestUpdate();
    return signal.aborted ? undefined : counsel;
  }

  drop(): void {
    if (!this.#asked.size) return;
    this.#search.abort();
    this.#search = new AbortController();
    this.#asked.clear();
    this.#stopThinking();
    this.shown = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.drop();
  }

  #think(): void {
    this.isThinking = true;
    this.#listener.slow();
    this.#host.requestUpdate();
  }

  #stopThinking(): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.isThinking = false;
  }
}
