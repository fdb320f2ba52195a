import type { Casino } from './casino.js';
import type { TimeSource } from './clock.js';
import type { Game } from './game.js';
import { withResult } from './storage/records.js';
import { isOnItsDay, withGame, type SavedGame } from './storage/saved-games.js';
import type { Store } from './storage/store.js';

interface Books {
  store: Store;
  time: TimeSource;
  casino: Casino;
}

/** Keeps one game and its results in the store, where other tabs may be playing it too. */
export class Keeper {
  readonly #game: Game;
  readonly #slot: string;
  readonly #books: Books;
  #savedAt?: number;

  constructor(game: Game, slot: string, books: Books) {
    this.#game = game;
    this.#slot = slot;
    this.#books = books;
    this.#savedAt = this.#storedCopy?.savedAt;
  }

  /** The game as another tab has left it, if one has played it since we did. */
  get newerCopy(): SavedGame | undefined {
    const stored = this.#storedCopy;
    return stored?.savedAt === this.#savedAt ? undefined : stored;
  }

  /** If another tab finished this hole first, its result stands and this is a later attempt. */
  adoptResults(): void {
    const game = this.#game;
    const stored = this.#storedCopy;
    const finished = stored?.finished ?? [];
    if (stored?.paid && stored.hole === game.record.hole) game.change({ paid: true });
    if (finished.length <= game.results.length) return;
    game.change({ finished, attempt: game.record.attempt + (game.hasResult ? 0 : 1) });
  }

  save(): void {
    const { store, time, casino } = this.#books;
    this.adoptResults();
    casino.collect(this.#game);
    const savedAt = (this.#savedAt = time.wall());
    const saved = { ...this.#game.record, slot: this.#slot, savedAt };
    store.saved.update(({ games }) => ({ games: withGame(games, saved) }));
  }

  /** Saves the time played since the last move. */
  saveClock(): void {
    if (this.#game.clock.running && !this.newerCopy) this.save();
  }

  /** Counts a first attempt that has just ended. */
  saveResult(): void {
    const game = this.#game;
    const { store, time, casino } = this.#books;
    casino.collect(game);
    casino.payOut(game);
    game.change({ finished: [...game.record.finished, game.ending(casino.balance(game))] });
    this.save();
    const marksStreak = isOnItsDay(game.record);
    store.records.update((records) => withResult(records, game.results, time.wall(), marksStreak));
  }

  get #storedCopy(): SavedGame | undefined {
    const { id } = this.#game.record;
    return this.#books.store.saved.read().games.find((saved) => saved.id === id);
  }
}
