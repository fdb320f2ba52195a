// What can be read from any address. Only Share needs public-address.ts.
import { decode } from './visitor-parameters.js';

/** The place that a fragment such as `#/games/golf?tab=2` names in an app. Empty for an anchor. */
export function routeOf(hash: string): string {
  const [place] = hash.split('?');
  const segments = place.replace(/^#!?/, '').split('/').filter(Boolean);
  return place.includes('/') ? decode(segments.join('/')).toLowerCase() : '';
}

/** Whether a friend could open it: not `about:srcdoc`, a blob or a file on the player's disk. */
export const isOnTheWeb = (address: string): boolean => /^https?:\/\//i.test(address);
