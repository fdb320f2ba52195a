import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { hash } from '../../engine/seeds.js';
import { gameKey, type Choices } from '../../play/setup.js';
import { pageKey, readShareLink, type SharedGame } from '../../play/share-link.js';
import { Words } from '../messages/words.js';

export type Host = HTMLElement & ReactiveControllerHost;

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
  readonly #onVisibility: () => void;
  readonly #languageObserver = new MutationObserver(() => this.refreshWords());
  #listeners?: AbortController;
  #words?: Words;
  #slot?: string;
  #leaving = false;

  constructor(host: Host, onVisibility: () => void) {
    this.#host = host;
    this.#onVisibility = onVisibility;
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
    const link = readShareLink(this.address);
    const named = link?.id && [...connected].find((page) => page.#host.id === link.id);
    return (named ? named === this : this.isFirst) ? link : undefined;
  }

  /** Names this element by page, game attributes, and its id or else its place among its like. */
  claimSlot(choices: Choices): string {
    // Hashed, so that nothing in the page's address is written to storage.
    const like = hash(pageKey(this.address) + gameKey(choices)).toString(36);
    const { id } = this.#host;
    this.#slot = undefined;
    const taken = [...connected].map((page) => page.#slot);
    let place = 1;
    while (taken.includes(`${like}/${place}`)) place++;
    return (this.#slot = id ? `${like}#${hash(id).toString(36)}` : `${like}/${place}`);
  }

  refreshWords(): void {
    this.#words = undefined;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    const { ownerDocument } = this.#host;
    const { signal } = (this.#listeners = new AbortController());
    const onChange = ({ type }: Event): void => {
      if (type !== 'visibilitychange') this.#leaving = type === 'pagehide';
      this.#onVisibility();
    };
    ownerDocument.addEventListener('visibilitychange', onChange, { signal });
    for (const type of ['pagehide', 'pageshow']) {
      ownerDocument.defaultView?.addEventListener(type, onChange, { signal });
    }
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
