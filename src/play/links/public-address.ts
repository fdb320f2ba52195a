import { identifiesVisitor, isPrivate } from './private-parameters.js';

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

/**
 * An address without credentials, personal details or tracking tags. It is edited as text, because
 * `URLSearchParams` would rewrite the parameters that stay.
 */
export function publicAddress(address: URL): URL {
  const url = new URL(address);
  url.username = url.password = '';
  // Java servers put the session in the path.
  url.pathname = url.pathname.replace(/;([^;/=]+=[^;/]*)/g, (whole, pair: string) =>
    isPrivate(pair) ? '' : whole,
  );
  url.search = publicPairs(url.search.slice(1));
  url.hash = url.hash && publicFragment(url.hash.slice(1));
  return url;
}

/** Whether a friend could open it: not `about:srcdoc`, a blob or a file on the player's disk. */
export const isOnTheWeb = (address: string): boolean => /^https?:\/\//i.test(address);
