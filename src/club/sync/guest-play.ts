import type { GolfSolitaire } from '../../golf-solitaire.js';
import type { Connection } from '../connection.js';
import { spareGame } from '../game.js';
import { fieldsOf } from '../protocol.js';
import { fingerprint, type ClubStorage } from '../storage.js';

const OWNER_KEY = 'golf-sync:guest-owner';
const answerKey = (profile: string): string => `golf-sync:guest-seen:${fingerprint(profile)}`;

/**
 * Play from before signing in. It stays where it is, and is copied to an account only when the
 * reader says so. From then on it holds that reader's records, and is offered to no other.
 */
export class GuestPlay {
  readonly #game: GolfSolitaire;
  readonly #shelf: ClubStorage;
  #offer?: { profile: string; data: string; hasToday: boolean };

  constructor({ game, storage }: Connection) {
    this.#game = game;
    this.#shelf = storage;
  }

  get isOnOffer(): boolean {
    return !!this.#offer && this.#offer.profile === this.#game.profile;
  }

  /** Whether today's daily is among it: the reader may have signed in so as to post that. */
  get hasToday(): boolean {
    return !!this.#offer?.hasToday;
  }

  /** Call before the game takes the profile: without storage, only the game has a guest's play. */
  async lookFor(profile: string): Promise<void> {
    const guest = this.#game.profile ? spareGame({ disable: this.#game.disable }) : this.#game;
    const data = await guest.exportData();
    const { games } = fieldsOf(JSON.parse(data)) as { games: { seed: string }[] };
    const hasToday = games.some(({ seed }) => seed === this.#game.today);
    const isPlayed = guest.records.holes > 0 || games.length > 0;
    const isAnothers =
      (this.#shelf.read(OWNER_KEY) ?? fingerprint(profile)) !== fingerprint(profile);
    const isAnswered = this.#shelf.read(answerKey(profile)) === fingerprint(data);
    this.#offer = isPlayed && !isAnothers && !isAnswered ? { profile, data, hasToday } : undefined;
  }

  async answer(isWanted: boolean): Promise<void> {
    if (!this.#offer || !this.isOnOffer) return;
    const { profile, data } = this.#offer;
    if (isWanted) {
      await this.#game.importData(data);
      this.#shelf.write(OWNER_KEY, fingerprint(profile));
    }
    this.#shelf.write(answerKey(profile), fingerprint(data));
    this.#offer = undefined;
  }
}
