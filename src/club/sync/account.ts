import type { Connection } from '../connection.js';
import type { Progress } from '../protocol.js';

/** The server's text is damaged or from a newer version, so it must not be written over. */
export class Unreadable extends Error {}

/** One reader's progress as the server last had it, and the saving of the game's on top of that. */
export class Account {
  readonly #link: Connection;
  #saved: Progress;
  /** How many holes the game had when it last held all that is saved. */
  #holes = Infinity;

  constructor(link: Connection, saved: Progress) {
    this.#link = link;
    this.#saved = saved;
  }

  /** Whether this is still what the server has. */
  is({ profile, version, data }: Progress): boolean {
    const saved = this.#saved;
    return profile === saved.profile && version === saved.version && data === saved.data;
  }

  /** Rejects with the rejection `version` if another device has saved since. */
  async save(): Promise<void> {
    const { game, src, ask } = this.#link;
    const saved = this.#saved;
    const isOnTheTable = (): boolean => game.profile === saved.profile;
    if (!isOnTheTable()) return;
    // The game has fewer at first, and after Reset, which erases only the browser's copy.
    if (saved.data && game.records.holes < this.#holes) {
      await game.importData(saved.data).catch(({ message }: Error) => {
        throw new Unreadable(message);
      });
    }
    const data = await game.exportData();
    if (!isOnTheTable()) return;
    this.#holes = game.records.holes;
    if (data === saved.data) return;
    const { version } = await ask<{ version: number }>({
      ...{ url: src, method: 'PUT', body: { ...saved, data } },
      expects: { version: 'number' },
    });
    this.#saved = { ...saved, version, data };
  }
}
