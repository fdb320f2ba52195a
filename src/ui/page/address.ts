// The page's address: where a share link points, and which of the page's games one is for.
import type { ReactiveController } from 'lit';
import { hash } from '../../engine/seeds.js';
import { isOnTheWeb, routeOf } from '../../play/links/addresses.js';
import type { PageAddresses } from '../../play/links/public-address.js';
import { readShareLink, type LinkTarget, type SharedGame } from '../../play/links/share-link.js';
import { kindOf } from '../../play/setup/kinds.js';
import { gameKey } from '../../play/setup/setup.js';
import type { Attributes } from '../../play/setup/options.js';
import { nextTask } from '../timing/scheduler.js';
import { isOnItsRoute, navigationOf } from './link-route.js';
import type { Host } from './page.js';

/** A `srcdoc` or blob frame has no address of its own, so it goes by the page round it. */
function pageRound(document: Document): Document {
  const outer = !isOnTheWeb(document.URL) && document.defaultView?.frameElement?.ownerDocument;
  return outer ? pageRound(outer) : document;
}

function addressOf(document: Document): string {
  const { URL: own, baseURI } = pageRound(document);
  return [own, baseURI].find(isOnTheWeb) ?? own;
}

/** In the order that they were connected. */
const connected = new Set<Address>();

/** When to look at the address after a click, where nothing tells of a router's `pushState`. */
const LOOKS_AFTER_CLICK_MS = [0, 300, 1500];

export class Address implements ReactiveController {
  readonly #host: Host;
  readonly #attributes: () => Attributes;
  readonly #changed: () => void;
  #listeners?: AbortController;

  /** `changed` is called whenever the address may have changed. */
  constructor(host: Host, attributes: () => Attributes, changed: () => void) {
    this.#host = host;
    this.#attributes = attributes;
    this.#changed = changed;
    host.addController(this);
  }

  /** All that a share link's address is chosen from. */
  get addresses(): PageAddresses {
    const { ownerDocument } = this.#host;
    const [page, address] = [pageRound(ownerDocument), addressOf(ownerDocument)];
    const { origin, hash } = new URL(address);
    const { href = '' } = page.querySelector<HTMLLinkElement>('link[rel~=canonical i]') ?? {};
    return {
      address,
      // A link that is not an address comes back as it was written.
      canonical: href.startsWith(`${origin}/`) ? href : undefined,
      shareUrl: this.#attributes().options.shareUrl,
      anchorHoldsGame: page.getElementById(hash.slice(1))?.contains(this.#host),
    };
  }

  /** How a link finds this game again. A page's only game needs no name. */
  get target(): LinkTarget {
    const { id } = this.#host;
    if (this.#games.length < 2) return {};
    return id ? { id } : { game: this.#name };
  }

  /** The share link in the address. Null if it is meant for another route or another game. */
  get link(): SharedGame | null | undefined {
    const { ownerDocument } = this.#host;
    const address = addressOf(ownerDocument);
    const link = readShareLink(address);
    if (!link) return undefined;
    const route = routeOf(new URL(address).hash);
    const mayStore = !this.#attributes().options.disabled.includes('storage');
    const isHere = isOnItsRoute(link, route, pageRound(ownerDocument), mayStore);
    return isHere && this.#gameFor(link) === this ? link : null;
  }

  /** Scrolls to the game that a link has opened, unless the reader has a place on the page already. */
  reveal(isOnLoad: boolean): void {
    const page = pageRound(this.#host.ownerDocument);
    const view = page.defaultView;
    // A frame whose own address is a link must not scroll the page round it.
    if (
      view !== view?.top ||
      (isOnLoad && (view?.scrollY || navigationOf(page)?.type !== 'navigate'))
    )
      return;
    this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  hostConnected(): void {
    const page = pageRound(this.#host.ownerDocument);
    const view: (Window & { navigation?: EventTarget }) | null = page.defaultView;
    const { signal } = (this.#listeners = new AbortController());
    // The router draws its new route first, which may change the attributes.
    const changed = (): void => void nextTask().then(() => signal.aborted || this.#changed());
    page.addEventListener('DOMContentLoaded', changed, { signal });
    view?.addEventListener('popstate', changed, { signal });
    const clicked = (event: Event): void => {
      if (event.composedPath().includes(this.#host)) return;
      for (const ms of LOOKS_AFTER_CLICK_MS) setTimeout(changed, ms);
    };
    if (view?.navigation)
      view.navigation.addEventListener('currententrychange', changed, { signal });
    else page.addEventListener('click', clicked, { signal, capture: true });
    // The link may be for this game, though an earlier one has taken it.
    if (page.URL.includes('golf-'))
      for (const other of connected) void nextTask().then(other.#changed);
    connected.add(this);
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    connected.delete(this);
  }

  /** The game that a link names, or else the first that it would not keep from its daily. */
  #gameFor({ id, game, choices }: SharedGame): Address | undefined {
    const games = this.#games;
    const named = games.find((other) => other.#host.id === id || other.#name === game);
    // The game that it names may be further down a page that is still arriving.
    if (named || ((id ?? game) && this.#host.ownerDocument.readyState === 'loading')) return named;
    const isDaily = (other: Address): boolean =>
      kindOf(other.#attributes().options.choices).isDated;
    return games.find((other) => kindOf(choices).isDated || !isDaily(other)) ?? games[0];
  }

  /** A replay is no game, and leaves links to the others. */
  get #games(): Address[] {
    return [...connected].filter((other) => !other.#attributes().replay);
  }

  /** Made from the attributes, so that it is the same on an index page and after another game is added. */
  get #name(): string {
    const keyOf = (game: Address): string => gameKey(game.#attributes().options.choices);
    const alike = this.#games.filter((other) => keyOf(other) === keyOf(this));
    return `${hash(keyOf(this)).toString(36)}-${alike.indexOf(this) + 1}`;
  }
}
