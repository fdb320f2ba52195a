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

/** Joins an element to the browser's storage, and knows what the player must be told of it. */
export class StorageLink {
  readonly store: Store;
  readonly verdicts: VerdictCache;
  #isReported = false;
  #closed?: Store['failure'];

  constructor(listener: StorageListener) {
    const open = (): KeyValueStore | undefined => (listener.isAllowed() ? localStorage : undefined);
    this.store = new Store({
      open,
      report: (trouble) => {
        if (!this.#isReported) listener.troubled(trouble);
        this.#isReported = true;
      },
      written: () => {
        this.#closed = undefined;
        listener.written();
      },
    });
    this.verdicts = new VerdictCache((purpose) =>
      purpose === 'read' || listener.playerHasActed() ? open() : undefined,
    );
  }

  /** Stands for as long as progress is not being saved, unless the player closes it. */
  get warning(): Store['failure'] {
    return this.store.failure === this.#closed ? undefined : this.store.failure;
  }

  closeWarning(): void {
    this.#closed = this.store.failure;
  }
}
