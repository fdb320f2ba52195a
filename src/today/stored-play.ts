// A third of the teaser's code is what this imports, so only a browser that has played fetches it.
import type { Journal, Settings } from '../play/journal/facts.js';
import { settingsOf } from '../play/journal/lookup.js';
import { mergeAll } from '../play/journal/merge.js';
import { readEntries, type Entry } from '../play/storage/entries.js';
import { storageOf } from '../play/storage/profiles.js';

export interface ReadersPlay {
  journal: Journal;
  settings: Settings;
}

/** Reads what the game has stored. It never writes. */
export class StoredPlay {
  #profile?: string;
  #entries: Entry[] = [];
  #play?: ReadersPlay;

  /** Throws if storage is blocked. The entries are merged again only if they are others. */
  read(profile?: string): ReadersPlay {
    const before = this.#entries;
    const known = profile === this.#profile ? before : [];
    const entries = (this.#entries = readEntries(storageOf(localStorage, profile), known));
    this.#profile = profile;
    const isSame =
      entries.length === before.length && entries.every((entry) => before.includes(entry));
    if (this.#play && isSame) return this.#play;
    const journal = mergeAll(entries.map((entry) => entry.journal));
    return (this.#play = { journal, settings: settingsOf(journal) });
  }
}
