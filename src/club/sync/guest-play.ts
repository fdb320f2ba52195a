import type { Play } from '../../golf-solitaire.js';
import type { Connection } from '../connection.js';
import { spareGame } from '../game.js';
import { fieldsOf } from '../protocol.js';
import { fingerprint } from '../storage.js';

/** The time of the latest guest's play that a reader was asked about. Version 1 kept a hash of it all. */
const answeredKey = (profile: string): string => `golf-sync:guest-seen:${fingerprint(profile)}`;

/** Version 1 copied a guest's play and left it in place, with a hash of the reader who took it. */
const OWNER_KEY = 'golf-sync:guest-owner';

/**
 * Play from before signing in. It moves to an account when that reader says so, and is then gone
 * from the guest's records. A reader who says no is asked again only about later play.
 */
export class GuestPlay {
  offer?: { profile: string; play: Play; since: number };
  readonly #connection: Connection;

  constructor(connection: Connection) {
    const { storage } = (this.#connection = connection);
    // What is played from now on is not that reader's.
    const owner = storage.read(OWNER_KEY);
    if (typeof owner === 'string') {
      storage.write(OWNER_KEY, { owner, until: this.#playAfter(0)?.until ?? 0 });
    }
  }

  async lookFor(profile: string): Promise<void> {
    const { storage, game } = this.#connection;
    const key = answeredKey(profile);
    const hash = storage.read(key);
    if (typeof hash === 'string') {
      const isSeen = hash === fingerprint(await spareGame({ disable: game.disable }).exportData());
      storage.write(key, (isSeen && this.#playAfter(0)?.until) || 0);
    }
    const { owner, until } = fieldsOf(storage.read(OWNER_KEY));
    const times = [storage.read(key), owner === fingerprint(profile) ? 0 : until];
    const since = Math.max(...times.map((time) => Number(time) || 0));
    const play = this.#playAfter(since);
    this.offer = play && { profile, play, since };
  }

  answer(isWanted: boolean): void {
    if (!this.offer) return;
    const { profile, play, since } = this.offer;
    this.offer = undefined;
    if (isWanted) play.moveTo(profile);
    // Play also stays behind if the account's copy could not be stored.
    if (this.#playAfter(since)) this.#connection.storage.write(answeredKey(profile), play.until);
  }

  #playAfter(time: number): Play | undefined {
    return this.#connection.link.progressOf(null).playAfter(time);
  }
}
