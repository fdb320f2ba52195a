import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { storageOf } from '../../play/storage/profiles.js';
import { Store, type StorageAccess } from '../../play/storage/store.js';
import { announceWrite, watchStorage } from '../../shared/storage-watch.js';

type Host = HTMLElement & ReactiveControllerHost & { hasUpdated: boolean };

/** An element's stores in `localStorage`, one for each profile. It tells them when to look again. */
export class BrowserStorage implements ReactiveController {
  /** False while the page has turned storage off. */
  isAllowed = false;
  readonly #host: Host;
  readonly #listener: Omit<StorageAccess, 'open'>;
  /** Each is kept for the page's life, since it may hold play that storage has not taken. */
  readonly #stores = new Map<string | undefined, Store>();
  #listeners?: AbortController;
  #hasReported = false;
  #isAnnouncing = false;

  /** The listener hears of the first trouble only. */
  constructor(host: Host, listener: Omit<StorageAccess, 'open'>) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  storeOf(profile?: string): Store {
    const store = this.#stores.get(profile) ?? new Store(this.#accessTo(profile));
    this.#stores.set(profile, store);
    return store;
  }

  readonly recheck = (): void => this.#stores.forEach((store) => store.recheck());

  hostConnected(): void {
    const { ownerDocument, hasUpdated } = this.#host;
    const { signal } = (this.#listeners = new AbortController());
    const changed = (): void => {
      // Not at once, since another element may be in the middle of its write.
      if (!this.#isAnnouncing) queueMicrotask(this.recheck);
    };
    watchStorage(ownerDocument, changed, signal);
    // While it was off the page, it heard of nothing.
    if (hasUpdated) changed();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
  }

  #accessTo(profile?: string): StorageAccess {
    return {
      open: () => (this.isAllowed ? storageOf(localStorage, profile) : undefined),
      report: (trouble) => {
        if (!this.#hasReported) this.#listener.report(trouble);
        this.#hasReported = true;
      },
      written: () => {
        this.#listener.written();
        this.#isAnnouncing = true;
        announceWrite();
        this.#isAnnouncing = false;
      },
    };
  }
}
