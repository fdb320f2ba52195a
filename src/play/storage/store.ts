import type { Journal } from '../journal/facts.js';
import { difference, EMPTY_JOURNAL, journalOf, merge, mergeAll } from '../journal/merge.js';
import { settle } from '../journal/upkeep.js';
import { FORMAT_1, UNDATED } from './format-1.js';
import { isSameJournal } from './format-2.js';
import { Salvage } from './schema.js';
import { checksum, entryKeys, readEntry, setAside, writeEntry } from './entries.js';
import type { Entry, KeyValueStore } from './entries.js';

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

/** One element's journal: the union of all that is stored, and of what it has not stored yet. */
export class Store {
  journal = EMPTY_JOURNAL;
  /** Why progress is not being saved, for as long as it is not. */
  failure?: Exclude<StorageTrouble, 'storageDamaged'>;
  /** Whether a write was asked for, and storage has not yet taken it. */
  isOverdue = false;
  readonly #access: StorageAccess;
  #entries: Entry[] = [];
  /** Format 1's keys, unless an entry has taken in what they now hold. */
  #former: Entry[] = [];
  #formerTexts: (string | null)[] = [];
  #unsaved = EMPTY_JOURNAL;
  #lastWritten?: Entry;

  constructor(access: StorageAccess) {
    this.#access = access;
  }

  /** Takes in what other tabs have written. Entries never change, so only new ones are read. */
  refresh(): void {
    this.#withStorage((storage) => {
      const known = this.#entries;
      const entries = entryKeys(storage).flatMap(
        (key) => known.find((entry) => entry.key === key) ?? readEntry(storage, key) ?? [],
      );
      const texts = FORMAT_1.map(([key]) => storage.getItem(key));
      const isSame = entries.length === known.length && entries.every((e) => known.includes(e));
      if (isSame && texts.every((text, index) => text === this.#formerTexts[index])) return;
      [this.#entries, this.#formerTexts] = [entries, texts];
      const isAbsorbed = entries.map(({ absorbed }) => absorbed).includes(this.#formerChecksum);
      this.#former = isAbsorbed ? [] : this.#readFormer();
      this.#rebuild();
    });
  }

  /** Adds facts in memory. */
  add(facts: Journal): void {
    this.#unsaved = merge(this.#unsaved, facts);
    this.journal = merge(this.journal, facts);
  }

  /** Writes whatever has been added. What cannot be written now is tried again next time. */
  save(): void {
    if (this.#unsaved === EMPTY_JOURNAL) return;
    this.#write((storage) => {
      const needsMending = this.#entries.some(({ damaged }) => damaged !== undefined);
      if (needsMending || this.#former.length) return this.#gather(storage, settle(this.journal));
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
      this.#gather(storage, settle(this.journal));
      this.#wrote();
    } catch {
      // There is no room for a second copy just now, and the entries serve as they are.
    }
  }

  /** Merges a whole journal in, and writes only what is new in it. */
  import(facts: Journal): void {
    this.refresh();
    const added = difference(settle(merge(this.journal, facts)), settle(this.journal));
    // A site that syncs imports what is here already, over and over.
    if (!isSameJournal(added, EMPTY_JOURNAL)) this.add(added);
    this.save();
    this.tidy();
  }

  /** Puts a journal in place of all that is stored. Nothing else takes facts away. */
  replace(journal: Journal): void {
    this.journal = this.#unsaved = journal;
    this.#write((storage) => {
      // Removed first, so that this also works when storage is full, and is then the way out.
      for (const { key } of this.#entries) storage.removeItem(key);
      for (const [key] of FORMAT_1) storage.removeItem(key);
      [this.#entries, this.#former, this.#formerTexts] = [[], [], FORMAT_1.map(() => null)];
      this.#gather(storage, journal);
    });
  }

  get #formerChecksum(): string {
    return checksum(this.#formerTexts.join('\n'));
  }

  get #isNewer(): boolean {
    return [...this.#entries, ...this.#former].some(({ isNewer }) => isNewer);
  }

  #readFormer(): Entry[] {
    return FORMAT_1.flatMap(([key, read], index) => {
      const text = this.#formerTexts[index];
      if (text === null) return [];
      const salvage = new Salvage(text, 1);
      const journal = read(salvage);
      const { isNewer, isDamaged } = salvage;
      return {
        key,
        journal,
        size: text.length,
        isNewer,
        damaged: isDamaged && !isNewer ? text : undefined,
      };
    });
  }

  #rebuild(): void {
    const stored = mergeAll([...this.#entries.map(({ journal }) => journal), this.#unsaved]);
    const former = mergeAll(this.#former.map(({ journal }) => journal));
    // Where the old script has changed a setting since we took it in, its new value is the later.
    const settings = [...stored.settings.values()].filter(
      ({ name, at }) => at !== UNDATED || !former.settings.has(name),
    );
    this.journal = merge({ ...stored, settings: journalOf({ settings }).settings }, former);
    if (this.#isNewer) this.#fail('storageNewer');
    else if ([...this.#entries, ...this.#former].some(({ damaged }) => damaged !== undefined)) {
      this.#access.report('storageDamaged');
    }
  }

  /** Writes one entry that stands for all the others. Format 1's keys stay, for the old script. */
  #gather(storage: KeyValueStore, journal: Journal): void {
    for (const entry of [...this.#entries, ...this.#former]) setAside(storage, entry);
    const entry = writeEntry(storage, journal, this.#formerChecksum);
    for (const { key } of this.#entries) storage.removeItem(key);
    [this.#entries, this.#former] = [[entry], []];
    this.journal = journal;
    this.#unsaved = EMPTY_JOURNAL;
  }

  #write(change: (storage: KeyValueStore) => void): void {
    this.isOverdue = true;
    if (this.#isNewer) return;
    this.#withStorage((storage) => {
      change(storage);
      this.#wrote();
    });
  }

  #wrote(): void {
    this.failure = undefined;
    this.isOverdue = false;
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
