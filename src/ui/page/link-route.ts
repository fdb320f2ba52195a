// A hash router leaves a link's query in the address on every route, but the link belongs to one.
import { hash } from '../../engine/seeds.js';
import { routeOf } from '../../play/links/addresses.js';
import type { SharedGame } from '../../play/links/share-link.js';

const KEY = 'golf-solitaire:link';

/** The latest link, and its route. */
let known: string | null = null;

export function navigationOf(page: Document): PerformanceNavigationTiming | undefined {
  const entries = page.defaultView?.performance.getEntriesByType('navigation');
  return entries?.[0] as PerformanceNavigationTiming | undefined;
}

function inSession<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** The route that a link names, unless the app has redirected from there, or it names none. */
function firstRouteOf({ route: named }: SharedGame, route: string, page: Document): string {
  const { type, name = '' } = navigationOf(page) ?? {};
  const isOpenedThere = type === 'navigate' && routeOf(name.replace(/^[^#]*/, '')) === named;
  return named === undefined || isOpenedThere ? route : named;
}

/** The answer outlasts a reload, if the page allows storage. */
export function isOnItsRoute(
  link: SharedGame,
  route: string,
  page: Document,
  mayStore: boolean,
): boolean {
  const name = `${hash(JSON.stringify(link))} `;
  if (mayStore) known ??= inSession((storage) => storage.getItem(KEY));
  const own = known?.startsWith(name) ? known : name + firstRouteOf(link, route, page);
  // Only an app with routes has anything to remember.
  if (mayStore && route) inSession((storage) => storage.setItem(KEY, own));
  known = own;
  // The redirect may have been only to a sign-in page.
  return own === name + route || link.route === route;
}
