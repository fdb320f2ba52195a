import { mendedPairs, pairsOf } from './mangled-links.js';
import { isPrivate, isSecret, namesPage } from './private-parameters.js';
import { identifiesVisitor, withoutPathParameters } from './visitor-parameters.js';

const publicPairs = (query: string): string =>
  query
    .split('&')
    .filter((pair) => pair && !isPrivate(pair))
    .join('&');

function publicPlace(place: string): string {
  if (place.includes('=')) return publicPairs(place);
  const isRoute = /^!?\//.test(place);
  // An anchor may well be called "login" or "contact", so only its shape counts against it.
  return (isRoute ? identifiesVisitor(place) : isPrivate(`=${place}`)) ? '' : place;
}

/** A fragment is an anchor, a route or bare parameters, and may have a query of its own. */
function publicFragment(fragment: string): string {
  const [place, ...queries] = fragment.split('?');
  return [publicPlace(place), ...queries.map(publicPairs).filter(Boolean)].join('?');
}

/** What a site has said of a page's address. */
export interface PageAddresses {
  /** Where the visitor is. */
  address: string;
  canonical?: string;
  shareUrl?: string;
}

const folderOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/\/(index\.\w+)?$/, '');

/** Some sites give every page the home page's canonical link, and some leave the last page's. */
function isSamePage(canonical: URL, page: URL): boolean {
  const isHome = folderOf(canonical) === canonical.origin && !canonical.search;
  return (
    folderOf(canonical) === folderOf(page) &&
    [...canonical.searchParams].every(([name, value]) =>
      page.searchParams.getAll(name).includes(value),
    ) &&
    !(isHome && pairsOf(page).some(namesPage))
  );
}

/**
 * A page's address as anyone may see it: what the site has said, or else a guess that leaves out
 * credentials, personal details and tracking tags. It is edited as text, because `URLSearchParams`
 * would rewrite the parameters that stay.
 */
export function publicAddress({ address, canonical, shareUrl }: PageAddresses): URL {
  const page = new URL(shareUrl ?? address);
  if (shareUrl) return page;
  page.search = mendedPairs(page.search).join('&');
  const named = canonical && new URL(canonical);
  const [url, isLeftOut] = named && isSamePage(named, page) ? [named, isSecret] : [page, isPrivate];
  url.username = url.password = '';
  url.pathname = withoutPathParameters(url.pathname, isLeftOut);
  url.search = pairsOf(url)
    .filter((pair) => !isLeftOut(pair))
    .join('&');
  url.hash = page.hash && publicFragment(page.hash.slice(1));
  return url;
}

/** Whether a friend could open it: not `about:srcdoc`, a blob or a file on the player's disk. */
export const isOnTheWeb = (address: string): boolean => /^https?:\/\//i.test(address);
