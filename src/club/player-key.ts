import type { ClubStorage } from './storage.js';

const STORAGE_KEY = 'golf-club:player';

/** Shared by every club element on the page. */
const ownerChanges = new EventTarget();

/** The random key by which a server knows this browser's guest or member. */
export class PlayerKey {
  readonly #storage: ClubStorage;

  constructor(storage: ClubStorage) {
    this.#storage = storage;
  }

  /** There is none until the browser first posts a score or opens a private link. */
  get value(): string | undefined {
    const key = this.#storage.read(STORAGE_KEY);
    return typeof key === 'string' && /^\w+$/.test(key) ? key : undefined;
  }

  makeIfMissing(): void {
    if (this.value) return;
    const words = [...crypto.getRandomValues(new Uint32Array(4))];
    const key = words.map((word) => word.toString(16).padStart(8, '0')).join('');
    this.#storage.write(STORAGE_KEY, key);
  }

  /** Makes the browser a new guest's. */
  forget(): void {
    this.#storage.write(STORAGE_KEY, null);
    this.announceNewOwner();
  }

  announceNewOwner(): void {
    ownerChanges.dispatchEvent(new CustomEvent('change'));
  }

  /** The browser has become another player's, so what the server said of the reader is out of date. */
  onNewOwner(listener: () => void, signal: AbortSignal): void {
    ownerChanges.addEventListener('change', listener, { signal });
  }
}
