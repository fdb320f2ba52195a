import type { Journal } from '../journal/facts.js';
import { difference, EMPTY_JOURNAL, hasFacts, merge, mergeAll, newTo } from '../journal/merge.js';
import { settle } from '../journal/upkeep.js';
import { readEntries, type Entry, type KeyValueStore } from './entries.js';
import { EntryGroup } from './entry-group.js';
import type { Bookmark } from './format-2.js';
import { VerdictCache } from './verdict-cache.js';

const MOST_ENTRIES = 12;
/** In characters. */
const LARGE_ENTRY = 20_000;

export type StorageTrouble = 'storageBlocked' | 'storageDamaged' | 'storageNewer';

export interface StorageAccess {
  /** May throw. Undefined means that the page has turned storage off. */
  open(): KeyValueStore | undefined;
  report(trouble: StorageTrouble): void;
  /** Called after each write. */
  written(): void;
}

interface Groups {
  local: Journal;
  synced?: Journal;
  bookmark?: Bookmark;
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
  /** Every fact starts here, and on most sites stays here. */
  readonly #local = new EntryGroup();
  /** The facts that the site's server is known to have. */
  readonly #synced = new EntryGroup();
  /** Whether a write was asked for, and storage has not yet taken it. */
  #isOverdue = false;

  constructor(access = NO_STORAGE) {
    this.#access = access;
  }

  /** The facts that the server may lack. Like the next two, it is as of the last `read`. */
  get local(): Journal {
    return this.#local.journal;
  }

  get synced(): Journal {
    return this.#synced.journal;
  }

  get bookmark(): Bookmark | undefined {
    return this.#synced.bookmark;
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
    this.#local.add(facts);
    this.lastRead = merge(this.lastRead, facts);
  }

  /** Writes whatever has been added. What cannot be written now is tried again next time. */
  save(): void {
    if (!this.#local.hasUnsaved && !this.#synced.hasUnsaved) return;
    this.#write((storage) => this.#saveGroups(storage));
  }

  /** Gathers many entries into one. It takes time, so call it between games and not on a move. */
  tidy(): void {
    const hasWritten = this.#local.hasWritten || this.#synced.hasWritten;
    // A download leaves several large entries, which are slow to merge at every load.
    const large = this.#synced.entries.filter(({ size }) => size > LARGE_ENTRY);
    const isUntidy = this.#entries.length > MOST_ENTRIES || large.length > 1;
    if (!hasWritten || !isUntidy || this.#isNewer) return;
    try {
      const storage = this.#access.open();
      if (!storage) return;
      for (const group of [this.#local, this.#synced]) {
        if (group.entries.length > 1) group.gather(storage);
      }
      this.#mergeGroups();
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
    if (hasFacts(added)) this.add(added);
    this.save();
    this.tidy();
    this.onChange?.();
  }

  /** Adds facts that the server has, and drops the local entries that say nothing more. */
  addSynced(facts: Journal, bookmark: Bookmark): void {
    this.#synced.add(facts, bookmark);
    this.lastRead = merge(this.lastRead, facts);
    const { synced } = this;
    this.#write((storage) => {
      this.#saveGroups(storage);
      this.#local.remove(storage, ({ journal }) => !hasFacts(newTo(synced, journal)));
    });
    this.onChange?.();
  }

  /** Puts these in place of all that is stored. Nothing else takes facts away. */
  replace({ local, synced = EMPTY_JOURNAL, bookmark }: Groups): void {
    this.#local.startAgain(local);
    this.#synced.startAgain(synced, bookmark);
    this.lastRead = mergeAll([local, synced]);
    this.#write((storage) => {
      // Removed first, so that this also works when storage is full, and is then the way out.
      for (const group of [this.#local, this.#synced]) group.remove(storage, () => true);
      this.#saveGroups(storage);
    });
    this.onChange?.();
  }

  get #entries(): Entry[] {
    return [...this.#local.entries, ...this.#synced.entries];
  }

  get #isNewer(): boolean {
    return this.#local.entries.some(({ isNewer }) => isNewer);
  }

  #readEntries(storage: KeyValueStore): void {
    const known = this.#entries;
    const entries = readEntries(storage, known);
    if (entries.length === known.length && entries.every((entry) => known.includes(entry))) return;
    // A bookmark holds only while all that was read up to it is still here.
    const isDamaged = entries.some(({ damaged }) => damaged !== undefined);
    if (isDamaged) for (const entry of entries) entry.bookmark = undefined;
    const synced = entries.filter(({ bookmark }) => bookmark);
    if (this.#synced.entries.length && !synced.length) this.#synced.startAgain(EMPTY_JOURNAL);
    this.#synced.entries = synced;
    this.#local.entries = entries.filter(({ bookmark }) => !bookmark);
    this.#mergeGroups();
    if (this.#isNewer) this.#fail('storageNewer');
    else if (isDamaged) this.#access.report('storageDamaged');
  }

  #mergeGroups(): void {
    this.lastRead = mergeAll([this.#local.journal, this.#synced.journal]);
  }

  #saveGroups(storage: KeyValueStore): void {
    if (this.#local.entries.some(({ damaged, isFormat1 }) => damaged !== undefined || isFormat1)) {
      this.#local.gather(storage);
      this.#mergeGroups();
    }
    this.#local.save(storage);
    this.#synced.save(storage);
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
