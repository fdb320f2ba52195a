import type { Journal } from '../journal/facts.js';
import { EMPTY_JOURNAL, merge, mergeAll } from '../journal/merge.js';
import { settle } from '../journal/upkeep.js';
import { setAside, writeEntry, type Entry, type KeyValueStore } from './entries.js';
import type { Bookmark } from './format-2.js';

/** Past this many characters, a tab starts another entry rather than write its last one again. */
const LARGEST_REWRITTEN = 3000;

/** Entries that may be merged with each other, and the facts that are still to be written to them. */
export class EntryGroup {
  entries: Entry[] = [];
  #unsaved = EMPTY_JOURNAL;
  #unsavedBookmark?: Bookmark;
  #lastWritten?: Entry;

  get journal(): Journal {
    return mergeAll([...this.entries.map(({ journal }) => journal), this.#unsaved]);
  }

  /** The furthest of the earliest era: an entry from before an erasure has yet to be erased. */
  get bookmark(): Bookmark | undefined {
    return [...this.entries.map(({ bookmark }) => bookmark), this.#unsavedBookmark]
      .filter((bookmark) => !!bookmark)
      .sort((a, b) => a.era - b.era || b.cursor - a.cursor)[0];
  }

  get hasUnsaved(): boolean {
    return this.#unsaved !== EMPTY_JOURNAL || !!this.#unsavedBookmark;
  }

  get hasWritten(): boolean {
    return !!this.#lastWritten;
  }

  add(facts: Journal, bookmark?: Bookmark): void {
    this.#unsaved = merge(this.#unsaved, facts);
    this.#unsavedBookmark = bookmark;
  }

  /** Puts these in place of all that is not written yet. */
  startAgain(facts: Journal, bookmark?: Bookmark): void {
    this.#unsaved = facts;
    this.#unsavedBookmark = bookmark;
  }

  save(storage: KeyValueStore): void {
    if (!this.hasUnsaved) return;
    const last = this.entries.find(
      (entry) => entry === this.#lastWritten && entry.size < LARGEST_REWRITTEN,
    );
    const journal = last ? merge(last.journal, this.#unsaved) : this.#unsaved;
    this.#lastWritten = this.#write(storage, journal, (entry) => entry === last);
  }

  /** Writes one entry that stands for all the others. */
  gather(storage: KeyValueStore): void {
    for (const entry of this.entries) setAside(storage, entry);
    this.#write(storage, settle(this.journal), () => true);
  }

  remove(storage: KeyValueStore, isRemoved: (entry: Entry) => boolean): void {
    const removed = this.entries.filter(isRemoved);
    for (const { key } of removed) storage.removeItem(key);
    this.entries = this.entries.filter((entry) => !removed.includes(entry));
  }

  #write(storage: KeyValueStore, journal: Journal, isReplaced: (entry: Entry) => boolean): Entry {
    const entry = writeEntry(storage, journal, this.bookmark);
    this.remove(storage, isReplaced);
    this.entries.push(entry);
    this.startAgain(EMPTY_JOURNAL);
    return entry;
  }
}
