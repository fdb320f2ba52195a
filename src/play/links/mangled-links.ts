// Undoes what chat and mail programs do to a link. Only the game's own parameters are touched.
import { decode } from './visitor-parameters.js';

/** What follows a link in a sentence, as it arrives: a browser escapes quotes and all but ASCII. */
const PUNCTUATION = [
  ...'.,;:!?*_~|/\\`)]}',
  '%27',
  ...[...' \u00a0">`…’”»。、，！？）」』】،؟'].map(encodeURIComponent),
];
const OPENERS = { ')': '(', ']': '[', '}': '{', '）': '（' };

const count = (text: string, mark: string): number => text.split(mark).length - 1;

/** The bracket of `cup(2027)` is the seed's own, and that of `617)` the sentence's. */
export function withoutPunctuation(pair: string): string {
  const text = decode(pair);
  // Counted once, so that the time grows no faster than the text.
  const unopened = new Map(
    Object.entries(OPENERS).map(([mark, opener]) => [
      mark,
      count(text, mark) - count(text, opener),
    ]),
  );
  for (let end = pair.length; ;) {
    const mark = PUNCTUATION.find((mark) => pair.endsWith(mark, end));
    const bracket = mark && decodeURIComponent(mark);
    const spare = bracket ? (unopened.get(bracket) ?? 1) : 0;
    if (!bracket || spare < 1) return pair.slice(0, end);
    if (unopened.has(bracket)) unopened.set(bracket, spare - 1);
    end -= mark.length;
  }
}

function mendPair(written: string): string[] {
  // The `&` before it was escaped for HTML, perhaps more than once.
  const pair = written.replace(/^(amp(;|%3B))+(?=golf-)/i, '');
  if (!pair.startsWith('golf-')) return [pair];
  // The whole query was escaped once more.
  if (/^golf-[a-z]+%3D/i.test(pair)) return decode(pair).split('&');
  // A tracker added its tags after a second `?`.
  return pair.split(/\?(?=\w+=)/);
}

/** A query's `name=value` pairs, still escaped. */
export const pairsOf = ({ search }: URL): string[] => search.slice(1).split('&').filter(Boolean);

/** The same, mended. Frozen for all but our own parameters, since a page's key is made of these. */
export const mendedPairs = (search: string): string[] =>
  search.slice(1).split('&').flatMap(mendPair);
