import type { Advice } from '../../caddie/advice.js';
import { reasonFor } from '../../caddie/reasons.js';
import { sightOf } from '../../caddie/sight.js';
import type { Position } from '../../engine/position.js';
import { findHint, type Hint } from '../../solver/hint.js';
import type { Task } from '../../solver/task.js';
import type { Counsel, Helper } from '../state/state.js';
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
  const counselOf = (advice: Advice, isEarly?: boolean): Counsel => ({
    from,
    advice,
    reason: reasonFor(sight, advice),
    isEarly,
  });
  return counselOf(yield* weighOnce(sight, (early) => onEarly(counselOf(early, true))));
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
