import { CASINO_STAKE } from '../engine/scoring.js';
import type { TimeSource } from './clock.js';
import type { Game } from './game.js';
import { balanceOf, withBalance } from './storage/records.js';
import type { Store } from './storage/store.js';

const stakeDue = (game?: Game): number =>
  game?.record.scoring === 'casino' && !game.record.paid && !game.hasResult ? CASINO_STAKE : 0;

/** The balance. A stake shows at once, but is not written until the player acts. */
export class Casino {
  readonly #records: Store['records'];
  readonly #time: TimeSource;
  /** Stakes of deals that were abandoned before anything could be written. */
  #owed = 0;

  constructor(store: Store, time: TimeSource) {
    this.#records = store.records;
    this.#time = time;
  }

  balance(game?: Game): number {
    return balanceOf(this.#records.read()) - this.#owed - stakeDue(game);
  }

  abandon(game?: Game): void {
    this.#owed += stakeDue(game);
  }

  collect(game: Game): void {
    const stake = stakeDue(game);
    if (stake) game.change({ paid: true });
    this.#add(-stake - this.#owed);
    this.#owed = 0;
  }

  /** Pays a first attempt that has just ended. Its net already counts the stake as lost. */
  payOut(game: Game): void {
    if (game.record.paid) this.#add(game.scores.casino + CASINO_STAKE);
  }

  reset(): void {
    this.#owed = 0;
    this.#records.update((records) => withBalance(records, 0, this.#time.wall()));
  }

  #add(amount: number): void {
    if (!amount) return;
    this.#records.update((records) =>
      withBalance(records, balanceOf(records) + amount, this.#time.wall()),
    );
  }
}
