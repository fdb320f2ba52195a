// A link carries only what is known to name a page. Everything else may be the reader's own.
import { isDate } from '../../shared/dates.js';
import { mendedPairs } from './mangled-links.js';
import { decode, identifiesVisitor, isPartOfPageKey } from './visitor-parameters.js';

/** `golf`, `Games`, `dailyGolf`, `golf2`, `FAQ`, `2027`, or a word in a script that has no case. */
const WORD =
  /^(\p{Lu}?\p{Ll}{1,16}(\p{Lu}\p{Ll}{2,15}){0,2}\d?\d?|\p{Lu}{1,4}|[\p{Lo}\p{Lm}\p{M}]+|\d{1,4})$/u;
const MOST_DIGITS = 6;
const LONGEST_PLAIN = 100;
const LONGEST_SEGMENT = 1000;

const hasNoVowel = (word: string): boolean => /^[b-df-hj-np-tv-xz]{5,}$/i.test(word);

/** Whether a person would write it as a page's name, such as `top-10`. A key or a phone number is not. */
function isPlain(written: string): boolean {
  const text = decode(written);
  return (
    text.length <= LONGEST_PLAIN &&
    (text.replace(/\D/g, '').length <= MOST_DIGITS || isDate(text)) &&
    text.split(/[-_]/).every((word) => WORD.test(word) && !hasNoVowel(word))
  );
}

const namesPage = (pair: string): boolean =>
  /^(p|page_id|paged?)=\d{1,9}$|^lang=[a-z]{2,3}([-_][a-zA-Z]{2,4})?$/.test(pair) ||
  (/^page(name)?=/.test(pair) && isPlain(pair.slice(pair.indexOf('=') + 1)));

const NOT_A_NAME = [
  // A parameter, and an international phone number, whose plus reads as a space.
  /=|^[+ ]\d[\d ()-]{7,}$/,
  // A UUID, and a key of 20 letters and digits that are not merely words and a year.
  /[\da-f]{8}(-[\da-f]{4}){3}-/i,
  /(?=[a-z\d]{20})([a-z]*\d+(?=[a-z])){3}/i,
  // Both cases jumbled with digits, as in `hIjK2mN` or `V1StGXR8`.
  /[a-z]\d+[a-z]{1,2}[A-Z]|[A-Z]\d+[A-Z][a-z]?[A-Z\d]/,
];

/** A path names its page, and many have a short id in them, so only what is plainly private counts. */
const isPrivateSegment = (segment: string): boolean =>
  segment.length > LONGEST_SEGMENT ||
  identifiesVisitor(segment) ||
  NOT_A_NAME.some((shape) => shape.test(decode(segment)));

/** What a site has said of a page's address. */
export interface PageAddresses {
  /** Where the visitor is. */
  address: string;
  canonical?: string;
  shareUrl?: string;
  /** If the fragment is an element's `id`: whether the game is in it, as in a tab or a slide. */
  anchorHoldsGame?: boolean;
}

export interface PublicAddress {
  url: URL;
  /** Whether something was left out that may have named the page. */
  isInDoubt: boolean;
}

const pairsIn = (query = ''): string[] => mendedPairs(`?${query}`).filter(Boolean);

const folderOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/\/(index\.\w+)?$/, '');

/** Some sites give every page the home page's canonical link, and some leave the last page's. */
function isSamePage(canonical: URL, page: URL): boolean {
  const isHome = folderOf(canonical) === canonical.origin && !canonical.search;
  const pairs = pairsIn(page.search.slice(1));
  return (
    folderOf(canonical) === folderOf(page) &&
    pairsIn(canonical.search.slice(1)).every((pair) => pairs.includes(pair)) &&
    pairs.filter(namesPage).every((pair) => canonical.search.includes(pair)) &&
    !(isHome && pairs.some(isPartOfPageKey))
  );
}

function publicQuery(query?: string): [kept: string, isInDoubt: boolean] {
  const pairs = pairsIn(query);
  const isInDoubt = pairs.some((pair) => !namesPage(pair) && isPartOfPageKey(pair));
  return [pairs.filter(namesPage).join('&'), isInDoubt];
}

function publicFragment(
  hash: string,
  anchorHoldsGame?: boolean,
): [kept: string, isInDoubt: boolean] {
  const [place, query] = hash.slice(1).split('?');
  if (!place || anchorHoldsGame === false) return ['', false];
  const segments = place.replace(/^!/, '').split('/').filter(Boolean);
  if (!(anchorHoldsGame || place.includes('/')) || !segments.every(isPlain)) return ['', true];
  const [kept, isInDoubt] = publicQuery(query);
  return [kept ? `${place}?${kept}` : place, isInDoubt];
}

/** A page's address as anyone may see it. */
export function publicAddress(addresses: PageAddresses): PublicAddress {
  const { address, canonical, shareUrl, anchorHoldsGame } = addresses;
  if (shareUrl) return { url: new URL(shareUrl), isInDoubt: false };
  const [page, named] = [new URL(address), canonical && new URL(canonical)];
  const { origin, pathname, search } = named && isSamePage(named, page) ? named : page;
  const url = new URL(origin);
  // Java servers put the session after a semicolon.
  const path = pathname.replace(/;[^/]*/g, '');
  if (path.split('/').some(isPrivateSegment)) return { url, isInDoubt: true };
  const [query, isQueryInDoubt] = publicQuery(search.slice(1));
  const [hash, isHashInDoubt] = publicFragment(page.hash, anchorHoldsGame);
  Object.assign(url, { pathname: path, search: query, hash });
  return { url, isInDoubt: isQueryInDoubt || isHashInDoubt };
}
