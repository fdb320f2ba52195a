import { COLOURS } from './colours.js';

/**
 * The only attributes that an address can set: never `style` or an event handler. Nor `profile`:
 * a link could then open another reader's records, and Share would pass this reader's name on.
 */
export const ATTRIBUTES = [
  'mode',
  'rule',
  'seed',
  'scoring',
  'deals',
  'difficulty',
  'series',
  'time-zone',
  'first-date',
  'theme',
  'sound',
  'disable',
  'share-url',
  'replay',
  'at',
  'lang',
];

export function readQuery({ search, hash }: Pick<Location, 'search' | 'hash'>): URLSearchParams {
  // Typed as `felt=#2f8150` or `seed=#617`, the rest of the query lands in the fragment.
  return new URLSearchParams(search.endsWith('=') ? search + hash : search);
}

/** This page with the settings that it knows, and nothing that a host has added for a reader. */
export function ownAddress(query: URLSearchParams): string {
  const known = [...ATTRIBUTES, ...COLOURS, 'font', 'card-back-image', 'logo'];
  const settings = new URLSearchParams([...query].filter(([name]) => known.includes(name)));
  return `${location.origin}${location.pathname}?${settings}`;
}
