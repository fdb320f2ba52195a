import { complaint } from '../../engine/errors.js';
import { mendedPairs, withoutPunctuation } from './mangled-links.js';
import { readChoices } from '../setup/options.js';
import { isOnTheWeb, publicAddress } from './public-address.js';
import { DEFAULTS, type Choices, type Setup } from '../setup/setup.js';
import { kindOf } from '../setup/kinds.js';

const PREFIX = 'golf-';
const CHOICES = ['mode', 'rule', 'scoring', 'deals', 'difficulty', 'seed'] as const;
const PARAMETERS = [...CHOICES, 'id', 'link'].map((name) => PREFIX + name);

export interface SharedGame {
  /** The element that the link is for. */
  id: string | null;
  choices: Choices;
  /** Why the link cannot be used. */
  problem?: string;
}

const isOurs = (pair: string): boolean => PARAMETERS.includes(pair.split('=')[0]);

/** The page's address as anyone may see it, linking to no game. */
function plainAddress(address: string): URL {
  const url = new URL(address);
  url.search = mendedPairs(url.search)
    .filter((pair) => !isOurs(pair))
    .join('&');
  return publicAddress(url);
}

/** Frozen: games that are already stored are found by it. */
export function pageKey(address: string): string {
  const url = new URL(address);
  const pairs = url.search.slice(1).split('&');
  const isLink = /^golf-(mode|rule|scoring|deals|seed|id)(=|$)/;
  url.search = pairs.filter((pair) => pair && !isLink.test(pair)).join('&');
  return url.pathname + [...url.searchParams].filter(([name]) => !/^utm_|clid$/.test(name)).join();
}

/** What tells a page from the site's others, however the visitor came to it. */
export function plainPageKey(address: string): string {
  // Most addresses have no parameters to sift, and every start comes this way.
  if (!address.includes('?') && !address.includes(';')) return new URL(address).pathname;
  const { pathname, searchParams } = plainAddress(address);
  searchParams.sort();
  const query = searchParams.toString();
  return pathname + (query && `?${query}`);
}

/** Empty if the address is none that a friend could open. */
export function writeShareLink(
  address: string,
  game: Setup & { difficulty?: string },
  id?: string,
): string {
  if (!isOnTheWeb(address)) return '';
  const { mode, scoring, deals, difficulty = 'any', seed, rule } = game;
  const query = new URLSearchParams();
  const add = (name: string, value: string): void => query.set(PREFIX + name, value);
  // A link that starts with `link` must end with the rule. So one that was cut short in its seed is
  // told from one typed by hand.
  add('link', '1');
  add('mode', mode);
  if (scoring !== DEFAULTS.scoring) add('scoring', scoring);
  if (deals !== DEFAULTS.deals && !kindOf(game).isDated) add('deals', deals);
  if (difficulty !== 'any') add('difficulty', difficulty);
  if (id) add('id', id);
  add('seed', seed);
  add('rule', rule);
  const url = plainAddress(address);
  url.search += (url.search && '&') + query.toString();
  return url.href;
}

/** The game that an address links to, if it links to one. */
export function readShareLink(address: string): SharedGame | undefined {
  if (!address.includes(PREFIX)) return undefined;
  const { search, hash } = new URL(address);
  const pairs = mendedPairs(search);
  const last = pairs.pop() ?? '';
  // Only the very end of an address can have run into the sentence round it.
  pairs.push(hash ? last : withoutPunctuation(last));
  if (!pairs.some(isOurs)) return undefined;

  const query = new URLSearchParams(pairs.join('&'));
  const get = (name: string): string | null => query.get(PREFIX + name);
  let problem: string | undefined;
  const raw = Object.fromEntries(CHOICES.map((name) => [name, get(name)]));
  const choices = readChoices(raw, (message) => (problem ??= message));
  const endsInHalfARule = last !== '' && `${PREFIX}rule=`.startsWith(last);
  const needsRule = get('link') !== null || endsInHalfARule;
  const missing = choices.seed ? needsRule && !choices.rule && 'rule' : 'seed';
  if (missing) problem ??= complaint(PREFIX + missing, '', 'a value');
  // Our links have a mode and a rule, and leave defaults out. Others leave the rest to the page.
  const implied: Choices = choices.mode && choices.rule ? DEFAULTS : { mode: 'single' };
  return { id: get('id'), choices: { ...implied, ...choices }, problem };
}
