import { announceWrite } from '../shared/storage-watch.js';

/** What could not be stored yet. It lasts as long as the page. */
const unstored = new Map<string, string>();

function storeWhatWaits(): void {
  for (const [key, text] of unstored) {
    localStorage.setItem(key, text);
    unstored.delete(key);
    announceWrite();
  }
}

/** The club's few values in the browser. Like the game, it obeys `disable="storage"`. */
export class ClubStorage {
  readonly #isAllowed: () => boolean;

  constructor(isAllowed: () => boolean) {
    this.#isAllowed = isAllowed;
  }

  /** Read afresh each time, as another tab may have written. */
  read(key: string): unknown {
    this.#withStorage(storeWhatWaits);
    const text = unstored.get(key);
    if (text) return JSON.parse(text);
    return this.#withStorage((): unknown => JSON.parse(localStorage.getItem(key) ?? 'null'));
  }

  readList(key: string): unknown[] {
    const stored = this.read(key);
    return Array.isArray(stored) ? stored : [];
  }

  write(key: string, value: unknown): void {
    unstored.set(key, JSON.stringify(value));
    this.#withStorage(storeWhatWaits);
  }

  /** Undefined if storage is not allowed, or is blocked, full or damaged. */
  #withStorage<Result>(use: () => Result): Result | undefined {
    try {
      return this.#isAllowed() ? use() : undefined;
    } catch {
      return undefined;
    }
  }
}

/** Tells texts apart in storage without writing them there. Frozen, as keys are made of it. */
export const fingerprint = (text: string): string =>
  [...text]
    .reduce(
      (sum, character) => (sum * 65_599 + (character.codePointAt(0) ?? 0)) % 68_719_476_731,
      1,
    )
    .toString(36);
