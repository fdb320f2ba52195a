// The page's address: where a share link points, and which of the page's games one is for.
import type { ReactiveController } from 'lit';
import { hash } from '../../engine/seeds.js';
import { isOnTheWeb, routeOf, type PageAddresses } from '../../play/links/public-address.js';
import { readShareLink, type LinkTarget, type SharedGame } from '../../play/links/share-link.js';
import { gameKey } from '../../play/setup/setup.js';
import type { Attributes } from '../../play/setup/options.js';
import { nextTask } from '../timing/scheduler.js';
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

const isReloaded = ({ defaultView }: Document): boolean =>
  !!defaultView?.performance
    .getEntriesByType('navigation')
    .some((entry) => (entry as PerformanceNavigationTiming).type !== 'navigate');

/** In the order that they were connected. */
const connected = new Set<Address>();

/** The route on which each link that names none was first found. */
const firstRoutes = new Map<string, string>();

/** A hash router leaves the query in the address on every route, and a link belongs to one. */
function isOnItsRoute(link: SharedGame, address: string, document: Document): boolean {
  const { search, hash } = new URL(address);
  const route = routeOf(hash);
  if (link.route !== undefined) return link.route === route;
  // After a reload the reader may be anywhere, and a link from any route but the first names it.
  if (!firstRoutes.has(search)) firstRoutes.set(search, isReloaded(document) ? '' : route);
  return firstRoutes.get(search) === route;
}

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

  /** The share link in the address, if it is meant for this element. */
  get link(): SharedGame | undefined {
    const { ownerDocument } = this.#host;
    const address = addressOf(ownerDocument);
    const link = readShareLink(address);
    if (!link || !isOnItsRoute(link, address, pageRound(ownerDocument))) return undefined;
    const games = this.#games;
    const named = games.find((game) => game.#host.id === link.id || game.#name === link.game);
    // The game that it names may be further down a page that is still arriving.
    const mayCome = (link.id ?? link.game) && ownerDocument.readyState === 'loading';
    return (named ?? (mayCome ? undefined : games[0])) === this ? link : undefined;
  }

  /** Scrolls to the game that a link has opened, unless the reader has a place on the page already. */
  reveal(isOnLoad: boolean): void {
    const page = pageRound(this.#host.ownerDocument);
    const view = page.defaultView;
    // A frame whose own address is a link must not scroll the page round it.
    if (view !== view?.top || (isOnLoad && (view?.scrollY || isReloaded(page)))) return;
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
    // Without the Navigation API nothing tells of `pushState`, but a click comes before it.
    if (view?.navigation)
      view.navigation.addEventListener('currententrychange', changed, { signal });
    else page.addEventListener('click', changed, { signal, capture: true });
    connected.add(this);
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    connected.delete(this);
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
