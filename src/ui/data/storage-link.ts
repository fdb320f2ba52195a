import type { KeyValueStore } from '../../play/storage/shelf.js';
import { Store, type StorageTrouble } from '../../play/storage/store.js';
import { VerdictCache } from '../../play/storage/verdict-cache.js';

interface StorageListener {
  isAllowed(): boolean;
  playerHasActed(): boolean;
  /** Called for the first trouble only. */
  troubled(trouble: StorageTrouble): void;
  written(): void;
}

/** Joins an element to the browser's storage. */
export class StorageLink {
  readonly store: Store;
  readonly verdicts: VerdictCache;
  #isReported = false;

  constructor(listener: StorageListener) {
    const open = (): KeyValueStore | undefined => (listener.isAllowed() ? localStorage : undefined);
    this.store = new Store({
      open,
      report: (trouble) => {
        if (!this.#isReported) listener.troubled(trouble);
        this.#isReported = true;
      },
      written: () => listener.written(),
    });
    this.verdicts = new VerdictCache((purpose) =>
      purpose === 'read' || listener.playerHasActed() ? open() : undefined,
    );
  }
}
