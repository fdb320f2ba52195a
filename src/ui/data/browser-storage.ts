import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { storageOf } from '../../play/storage/profiles.js';
import { Store, type StorageAccess } from '../../play/storage/store.js';

type Host = HTMLElement & ReactiveControllerHost & { hasUpdated: boolean };

const connected = new Set<BrowserStorage>();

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
    const onStorage = ({ key }: StorageEvent): void => {
      if (key?.startsWith('golf-solitaire:') ?? true) this.recheck();
    };
    ownerDocument.defaultView?.addEventListener('storage', onStorage, { signal });
    // A page that was frozen, or an element that was off the page, has missed those events.
    ownerDocument.addEventListener('visibilitychange', this.recheck, { signal });
    ownerDocument.defaultView?.addEventListener('pageshow', this.recheck, { signal });
    if (hasUpdated) queueMicrotask(this.recheck);
    connected.add(this);
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    connected.delete(this);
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
        // A document gets no `storage` event for its own writes.
        for (const other of connected) if (other !== this) queueMicrotask(other.recheck);
      },
    };
  }
}
