// Frozen: published seeds and links depend on every step here. See docs/reference/deals.md.

import { tidyText } from './text.js';

export const LAST_DEAL = 2147483647;

const WRITTEN_NUMBER = /^(?:#|ms)? ?(\d+|[1-9]\d{0,2}([,. ])\d{3}(?:\2\d{3})*)$/;

function writtenDealNumber(text: string): number | undefined {
  const number = Number(WRITTEN_NUMBER.exec(text)?.[1].replace(/\D/g, ''));
  return number >= 1 && number <= LAST_DEAL ? number : undefined;
}

/** The one spelling of a seed. Empty means no seed. */
export function canonicalSeed(seed: string): string {
  const text = tidyText(seed);
  return String(writtenDealNumber(text) ?? text);
}

/** FNV-1a, then MurmurHash3's finaliser, without which the holes of a round resemble each other. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) bits = Math.imul(bits ^ byte, 0x01000193);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export const dealNumber = (canonical: string): number =>
  writtenDealNumber(canonical) ?? (hash(canonical) % LAST_DEAL) + 1;

export const HOLES_IN_ROUND = 9;

export const holeSeed = (canonical: string, hole: number): string => `${canonical}/${hole}`;

/** `series` is canonical. Without one, the seed of the daily that every site shares. */
export const dailySeed = (date: string, series?: string | null): string =>
  series ? `daily/${series}/${date}` : `daily/${date}`;
