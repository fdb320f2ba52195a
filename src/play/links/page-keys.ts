// Frozen: stored games are found by these. Each tells a page from the site's others, however the
// visitor came to it.
import { remember } from '../journal/remember.js';
import { mendedPairs, pairsOf } from './mangled-links.js';
import {
  isAboutVisitor,
  isShareLinkPair,
  isVisitors,
  withoutPathParameters,
} from './visitor-parameters.js';

function keyWithout(address: string, isLeftOut: (pair: string) => boolean): string {
  const url = new URL(address);
  url.search = mendedPairs(url.search)
    .filter((pair) => !isShareLinkPair(pair))
    .join('&');
  url.search = pairsOf(url)
    .filter((pair) => !isLeftOut(pair))
    .join('&');
  url.searchParams.sort();
  return withoutPathParameters(url.pathname, isLeftOut) + url.search;
}

export const pageKey = (address: string): string => keyWithout(address, isVisitors);

/** To the second release, `?name=a` and `?name=b` were one page. */
export const secondReleaseKey = remember((address: string) => keyWithout(address, isAboutVisitor));

export function firstReleaseKey(address: string): string {
  const url = new URL(address);
  const isLink = /^golf-(mode|rule|scoring|deals|seed|id)(=|$)/;
  url.search = pairsOf(url)
    .filter((pair) => !isLink.test(pair))
    .join('&');
  return url.pathname + [...url.searchParams].filter(([name]) => !/^utm_|clid$/.test(name)).join();
}
