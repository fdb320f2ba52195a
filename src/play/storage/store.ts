import type { Journal } from '../journal/facts.js';
import { difference, EMPTY_JOURNAL, merge, mergeAll } from '../journal/merge.js';
import { settle } from '../journal/upkeep.js';
import { entryKeys, readEntry, setAside, writeEntry } from './entries.js';
import type { Entry, KeyValueStore } from './entries.js';
import { isSameJournal } from './format-2.js';
import { VerdictCache } from './verdict-cache.js';

/** Past this many characters, a tab starts another entry rather than write its last one again. */
const LARGEST_REWRITTEN = 3000;
const MOST_ENTRIES = 12;

export type StorageTrouble = 'storageBlocked' | 'storageDamaged' | 'storageNewer';

export interface StorageAccess {
  /** May throw. Undefined means that the page has turned storage off. */
  open(): KeyValueStore | undefined;
  report(trouble: StorageTrouble): void;
  /** Called after each write. */
  written(): void;
}

const NO_STORAGE: StorageAccess = { open: () => undefined, report() {}, written() {} };

/** One player's journal: the union of all that is stored, and of what is not stored yet. */
export class Store {
  /** For drawing, which must not touch storage. Everything else calls `read`. */
  lastRead = EMPTY_JOURNAL;
  /** Why progress is not being saved, for as long as it is not. */
  failure?: Exclude<StorageTrouble, 'storageDamaged'>;
  /** Hears of each change that its own `add` did not make: another tab's, an import, an erasure. */
  onChange?: () => void;
  readonly verdicts = new VerdictCache(() => this.#access.open());
  readonly #access: StorageAccess;
  #entries: Entry[] = [];
  #unsaved = EMPTY_JOURNAL;
  /** Whether a write was asked for, and storage has not yet taken it. */
  #isOverdue = false;
  #lastWritten?: Entry;

  constructor(access = NO_STORAGE) {
    this.#access = access;
  }

  /** The journal as it stands now, with whatever other tabs have written. This never writes. */
  read(): Journal {
    const before = this.lastRead;
    this.#withStorage((storage) => this.#readEntries(storage));
    this.verdicts.load();
    if (this.lastRead !== before) this.onChange?.();
    return this.lastRead;
  }

  /** Storage may have changed, gained room or been allowed: reads it, and writes what is overdue. */
  recheck(): void {
    this.read();
    if (this.#isOverdue) this.save();
  }

  /** Adds facts in memory. */
  add(facts: Journal): void {
    this.#unsaved = merge(this.#unsaved, facts);
    this.lastRead = merge(this.lastRead, facts);
  }

  /** Writes whatever has been added. What cannot be written now is tried again next time. */
  save(): void {
    if (this.#unsaved === EMPTY_JOURNAL) return;
    this.#write((storage) => {
      if (this.#entries.some(({ damaged, isFormat1 }) => damaged !== undefined || isFormat1)) {
        return this.#gather(storage, settle(this.lastRead));
      }
      const last = this.#entries.find(
        (entry) => entry === this.#lastWritten && entry.size < LARGEST_REWRITTEN,
      );
      const entry = writeEntry(storage, last ? merge(last.journal, this.#unsaved) : this.#unsaved);
      if (last) storage.removeItem(last.key);
      this.#entries = [...this.#entries.filter((other) => other !== last), entry];
      this.#lastWritten = entry;
      this.#unsaved = EMPTY_JOURNAL;
    });
  }

  /** Gathers many entries into one. It takes time, so call it between games and not on a move. */
  tidy(): void {
    if (!this.#lastWritten || this.#entries.length <= MOST_ENTRIES || this.#isNewer) return;
    try {
      const storage = this.#access.open();
      if (!storage) return;
      this.#gather(storage, settle(this.lastRead));
      this.#wrote();
    } catch {
      // There is no room for a second copy just now, and the entries serve as they are.
    }
  }

  /** Merges a whole journal in, and writes only what is new in it. */
  import(facts: Journal): void {
    const journal = this.read();
    const added = difference(settle(merge(journal, facts)), settle(journal));
    // A site that syncs imports what is here already, over and over.
    if (!isSameJournal(added, EMPTY_JOURNAL)) this.add(added);
    this.save();
    this.tidy();
    this.onChange?.();
  }

  /** Puts a journal in place of all that is stored. Nothing else takes facts away. */
  replace(change: (journal: Journal) => Journal): void {
    const journal = change(this.read());
    this.lastRead = this.#unsaved = journal;
    this.#write((storage) => {
      // Removed first, so that this also works when storage is full, and is then the way out.
      for (const { key } of this.#entries.splice(0)) storage.removeItem(key);
      this.#gather(storage, journal);
    });
    this.onChange?.();
  }

  get #isNewer(): boolean {
    return this.#entries.some(({ isNewer }) => isNewer);
  }

  /** Entries never change, so only new ones are read. */
  #readEntries(storage: KeyValueStore): void {
    const known = this.#entries;
    const entries = entryKeys(storage).flatMap(
      (key) => known.find((entry) => entry.key === key) ?? readEntry(storage, key) ?? [],
    );
    if (entries.length === known.length && entries.every((entry) => known.includes(entry))) return;
    this.#entries = entries;
    this.lastRead = mergeAll([...entries.map(({ journal }) => journal), this.#unsaved]);
    if (this.#isNewer) this.#fail('storageNewer');
    else if (entries.some(({ damaged }) => damaged !== undefined)) {
      this.#access.report('storageDamaged');
    }
  }

  /** Writes one entry that stands for all the others. */
  #gather(storage: KeyValueStore, journal: Journal): void {
    for (const entry of this.#entries) setAside(storage, entry);
    const entry = writeEntry(storage, journal);
    for (const { key } of this.#entries) storage.removeItem(key);
    this.#entries = [entry];
    this.lastRead = journal;
    this.#unsaved = EMPTY_JOURNAL;
  }

  #write(change: (storage: KeyValueStore) => void): void {
    this.#isOverdue = true;
    if (this.#isNewer) return;
    this.#withStorage((storage) => {
      change(storage);
      this.#wrote();
    });
  }

  #wrote(): void {
    this.failure = undefined;
    this.#isOverdue = false;
    this.#access.written();
  }

  #withStorage(use: (storage: KeyValueStore) => void): void {
    try {
      const storage = this.#access.open();
      // A WebView that has storage off gives null, which throws as any blocked storage does.
      if (storage !== undefined) use(storage);
    } catch {
      this.#fail('storageBlocked');
    }
  }

  #fail(trouble: Exclude<StorageTrouble, 'storageDamaged'>): void {
    this.failure = trouble;
    this.#access.report(trouble);
  }
}
