import { storageOf } from '../../play/storage/profiles.js';
import type { KeyValueStore } from '../../play/storage/entries.js';
import { Store, type StorageTrouble } from '../../play/storage/store.js';
import { VerdictCache } from '../../play/storage/verdict-cache.js';

interface StorageListener {
  isAllowed(): boolean;
  playerHasActed(): boolean;
  /** Called for the first trouble only. */
  troubled(trouble: StorageTrouble): void;
  written(): void;
}

interface ProfileData {
  store: Store;
  verdicts: VerdictCache;
}

/** Joins an element to the browser's storage. */
export class StorageLink {
  /** Whose data `store` and `verdicts` are. */
  profile?: string;
  readonly #listener: StorageListener;
  /** Each is kept for the page's life, since it may hold play that storage has not taken. */
  readonly #profiles = new Map<string | undefined, ProfileData>();
  #isReported = false;

  constructor(listener: StorageListener) {
    this.#listener = listener;
  }

  get store(): Store {
    return this.of(this.profile).store;
  }

  get verdicts(): VerdictCache {
    return this.of(this.profile).verdicts;
  }

  of(profile?: string): ProfileData {
    const data = this.#profiles.get(profile) ?? this.#open(profile);
    this.#profiles.set(profile, data);
    return data;
  }

  #open(profile?: string): ProfileData {
    const listener = this.#listener;
    const open = (): KeyValueStore | undefined =>
      listener.isAllowed() ? storageOf(localStorage, profile) : undefined;
    const store = new Store({
      open,
      report: (trouble) => {
        if (!this.#isReported) listener.troubled(trouble);
        this.#isReported = true;
      },
      written: () => listener.written(),
    });
    const verdicts = new VerdictCache((purpose) =>
      purpose === 'read' || listener.playerHasActed() ? open() : undefined,
    );
    return { store, verdicts };
  }
}
