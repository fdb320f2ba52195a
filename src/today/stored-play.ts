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

  /** Throws if storage is blocked. */
  read(profile?: string): ReadersPlay {
    const known = profile === this.#profile ? this.#entries : [];
    this.#entries = readEntries(storageOf(localStorage, profile), known);
    this.#profile = profile;
    const journal = mergeAll(this.#entries.map((entry) => entry.journal));
    return { journal, settings: settingsOf(journal) };
  }
}
