import { planFor } from '../../caddie/lines.js';
import { sightOf } from '../../caddie/sight.js';
import type { Position } from '../../engine/position.js';
import { findHint, type Hint } from '../../solver/hint.js';
import type { Task } from '../../solver/task.js';
import { counselFor, type Counsel } from '../state/counsel.js';
import type { Helper } from '../state/state.js';
import type { Searches } from './searches.js';
import { weighOnce } from './weighing.js';

/** Advice that comes sooner than this needs no excuse. */
const PATIENCE_MS = 250;

interface Listener {
  found: (counsel: Counsel) => void;
  /** The caddie is taking a moment. */
  slow(): void;
}

function* counselFrom(from: Helper, position: Position, onEarly: Listener['found']): Task<Counsel> {
  if (from === 'hint') return { from, hint: (yield* findHint(position)) as Hint };
  const sight = sightOf(position);
  const start = performance.now();
  const advice = yield* weighOnce(sight, (early) => onEarly({ from, advice: early }));
  // Where the first move was slow to find, the rest of its line may be too.
  if (performance.now() - start > PATIENCE_MS) onEarly({ from, advice });
  return counselFor(yield* planFor(sight, advice, weighOnce));
}

/** Finds a hint, or the caddie's advice, for the position on the table: each once, however often asked. */
export class Advisor {
  readonly #searches: Searches;
  readonly #listener: Listener;
  readonly #asked = new Map<Helper, Promise<Counsel | undefined>>();
  #stop = new AbortController();
  #patience?: number;

  constructor(searches: Searches, listener: Listener) {
    this.#searches = searches;
    this.#listener = listener;
  }

  /** Undefined if it is dropped first. The hole must not be over. */
  async ask(from: Helper, position: Position): Promise<Counsel | undefined> {
    const { signal } = this.#stop;
    const counsel = await (this.#asked.get(from) ?? this.#search(from, position));
    if (counsel && !signal.aborted) this.#listener.found(counsel);
    return signal.aborted ? undefined : counsel;
  }

  drop(): void {
    if (!this.#asked.size) return;
    clearTimeout(this.#patience);
    this.#asked.clear();
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  #search(from: Helper, position: Position): Promise<Counsel | undefined> {
    const by = from === 'hint' ? 'solver' : from;
    const search = this.#searches.ask(
      by,
      counselFrom(from, position, this.#listener.found),
      this.#stop.signal,
    );
    this.#asked.set(from, search);
    if (from === 'caddie') {
      const patience = (this.#patience = setTimeout(() => this.#listener.slow(), PATIENCE_MS));
      void search.then(() => clearTimeout(patience));
    }
    return search;
  }
}
