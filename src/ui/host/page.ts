import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { hash } from '../../engine/seeds.js';
import type { Seat } from '../../play/game/new-facts.js';
import { gameKey, type Choices } from '../../play/setup/setup.js';
import {
  pageKey,
  plainPageKey,
  readShareLink,
  type SharedGame,
} from '../../play/links/share-link.js';
import { Words } from '../messages/words.js';
import { realAddress } from './share.js';

export type Host = HTMLElement & ReactiveControllerHost;

interface PageListener {
  visibilityChanged: () => void;
  /** Another tab or element has written to storage. */
  storageChanged: () => void;
  /** The language has changed, or whether the element fills the screen. */
  lookChanged: () => void;
}

/** Every connected element's page, in the order that they were connected. */
const connected = new Set<Page>();

export function refreshWords(): void {
  for (const page of connected) page.refreshWords();
}

/** The nearest `lang`, looking out through shadow roots. */
function languageOf(element?: Element): string {
  if (!element) return 'en';
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest('[lang]')?.getAttribute('lang') ?? languageOf(outer);
}

/** What an element knows of the page around it: language, visibility, address and neighbours. */
export class Page implements ReactiveController {
  readonly #host: Host;
  readonly #listener: PageListener;
  readonly #languageObserver = new MutationObserver(() => this.refreshWords());
  #listeners?: AbortController;
  #words?: Words;
  #home?: string;
  #leaving = false;

  constructor(host: Host, listener: PageListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  get words(): Words {
    return (this.#words ??= new Words(languageOf(this.#host)));
  }

  get address(): string {
    return this.#host.ownerDocument.URL;
  }

  get visible(): boolean {
    const { isConnected, ownerDocument } = this.#host;
    return isConnected && !this.#leaving && ownerDocument.visibilityState !== 'hidden';
  }

  get isFirst(): boolean {
    return [...connected][0] === this;
  }

  /** The share link in the page's address, if it is meant for this element. */
  get link(): SharedGame | undefined {
    const link = readShareLink(realAddress(this.#host.ownerDocument));
    const named = link?.id && [...connected].find((page) => page.#host.id === link.id);
    return (named ? named === this : this.isFirst) ? link : undefined;
  }

  /** Names this element by page, game attributes, and its id or else its place among its like. */
  claimSeat(attributes: Choices, withLink: Choices): Seat {
    const { address } = this;
    // Hashed, so that nothing in the page's address is written to storage.
    const like = (page: string, choices: Choices): string =>
      hash(page + gameKey(choices)).toString(36);
    const page = plainPageKey(address);
    const kind = like(page, attributes);
    const { id } = this.#host;
    this.#home = undefined;
    const taken = [...connected].map((other) => other.#home);
    let position = 1;
    while (taken.includes(`${kind}/${position}`)) position++;
    const which = id ? `#${hash(id).toString(36)}` : `/${position}`;
    const formerSlot = (choices: Choices): string => like(pageKey(address), choices) + which;
    let ownFormerSlot: string | undefined;
    return {
      home: (this.#home = kind + which),
      slot: like(page, withLink) + which,
      formerSlot: (choices) =>
        choices ? formerSlot(choices) : (ownFormerSlot ??= formerSlot(withLink)),
    };
  }

  /** A document gets no `storage` event for its own writes, so its other elements are told here. */
  tellOthersOfWrite(): void {
    for (const page of connected) if (page !== this) queueMicrotask(page.#listener.storageChanged);
  }

  refreshWords(): void {
    this.#words = undefined;
    this.#listener.lookChanged();
  }

  hostConnected(): void {
    const { ownerDocument } = this.#host;
    const { signal } = (this.#listeners = new AbortController());
    const onChange = ({ type }: Event): void => {
      if (type !== 'visibilitychange') this.#leaving = type === 'pagehide';
      this.#listener.visibilityChanged();
    };
    ownerDocument.addEventListener('visibilitychange', onChange, { signal });
    for (const type of ['pagehide', 'pageshow']) {
      ownerDocument.defaultView?.addEventListener(type, onChange, { signal });
    }
    const onStorage = ({ key }: StorageEvent): void => {
      if (key?.startsWith('golf-solitaire:') ?? true) this.#listener.storageChanged();
    };
    ownerDocument.defaultView?.addEventListener('storage', onStorage, { signal });
    ownerDocument.addEventListener('fullscreenchange', this.#listener.lookChanged, {
      signal,
    });
    for (let node: Node | undefined = this.#host; node; node = (node as ShadowRoot).host) {
      node = node.getRootNode();
      this.#languageObserver.observe(node, { attributeFilter: ['lang'], subtree: true });
    }
    connected.add(this);
    this.#leaving = false;
    this.refreshWords();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    this.#languageObserver.disconnect();
    connected.delete(this);
  }
}
