import { complaint } from '../../engine/errors.js';
import { mendedPairs, withoutPunctuation } from './mangled-links.js';
import { readChoices } from '../setup/options.js';
import { routeOf } from './addresses.js';
import { isShareLinkPair } from './visitor-parameters.js';
import { DEFAULTS, type Choices, type Setup } from '../setup/setup.js';
import { kindOf } from '../setup/kinds.js';

const PREFIX = 'golf-';
const CHOICES = ['mode', 'rule', 'scoring', 'deals', 'difficulty', 'seed'] as const;

/** Browsers and servers take little more, and the game's own links are under 2,000. */
export const LONGEST_LINK = 32_768;

/** Which of a page's games a link is for: the one with this `id`, or else with this name. */
export interface LinkTarget {
  id?: string;
  game?: string;
}

/** Both are as `challenge.ts` writes them. */
export interface LinkResults {
  /** The sender's challenge. Empty if the link was cut short at its start. */
  vs?: string;
  /** The challenge that the sender was answering. */
  re?: string;
}

export interface SharedGame extends LinkTarget, LinkResults {
  choices: Choices;
  /** The hash route that it belongs to, if it says. */
  route?: string;
  /** Why the link cannot be used. */
  problem?: string;
}

export function writeShareLink(
  page: URL,
  game: Setup,
  { id, game: name, vs, re }: LinkTarget & LinkResults = {},
): string {
  const { isDated } = kindOf(game);
  const { mode, scoring, deals, difficulty = 'any', seed, rule } = game;
  const query = new URLSearchParams();
  const add = (name: string, value?: string): void => {
    if (value) query.set(PREFIX + name, value);
  };
  // A link that starts with `link` must have the rule. So one that was cut short in its seed is
  // told from one typed by hand.
  add('link', '1');
  add('mode', mode);
  if (scoring !== DEFAULTS.scoring && !isDated) add('scoring', scoring);
  if (deals !== DEFAULTS.deals && !isDated) add('deals', deals);
  // A series' difficulty is its site's to say.
  if (difficulty !== 'any' && !game.series) add('difficulty', difficulty);
  add('id', id);
  add('game', name);
  add('route', routeOf(page.hash));
  add('seed', seed);
  add('rule', rule);
  // Last, so that a link which is cut short in these still opens the deal.
  add('vs', vs);
  add('re', re);
  const url = new URL(page);
  const others = mendedPairs(url.search).filter((pair) => pair && !isShareLinkPair(pair));
  url.search = [...others, query].join('&');
  return url.href;
}

/** The game that an address links to, if it links to one. */
export function readShareLink(address: string): SharedGame | undefined {
  if (!address.includes(PREFIX)) return undefined;
  if (address.length > LONGEST_LINK) {
    const problem = complaint('link', address, `${LONGEST_LINK} characters at most`);
    return address.includes(`${PREFIX}seed=`) ? { choices: {}, problem } : undefined;
  }
  const { search, hash } = new URL(address);
  // A hash router keeps the query of its own links in the fragment.
  const routeQuery = hash.slice(hash.search(/[?]|$/));
  const isInRoute = mendedPairs(routeQuery).some(isShareLinkPair);
  const pairs = mendedPairs(isInRoute ? routeQuery : search);
  const last = pairs.pop() ?? '';
  // Only the very end of an address can have run into the sentence round it.
  pairs.push(hash && !isInRoute ? last : withoutPunctuation(last));
  if (!pairs.some(isShareLinkPair)) return undefined;

  const query = new URLSearchParams(pairs.join('&'));
  const get = (name: string): string | undefined => query.get(PREFIX + name) ?? undefined;
  let problem: string | undefined;
  const raw = Object.fromEntries(CHOICES.map((name) => [name, get(name)]));
  const choices = readChoices(raw, (message) => (problem ??= message));
  const endsInHalfARule = last !== '' && `${PREFIX}rule=`.startsWith(last);
  const needsRule = get('link') !== undefined || endsInHalfARule;
  const missing = choices.seed ? needsRule && !choices.rule && 'rule' : 'seed';
  if (missing) problem ??= complaint(PREFIX + missing, '', 'a value');
  // Our links have a mode and a rule, and leave defaults out. Others leave the rest to the page.
  const implied: Choices = choices.mode && choices.rule ? DEFAULTS : { mode: 'single' };
  const vs = get('vs') ?? (last === `${PREFIX}v` ? '' : undefined);
  const route = isInRoute ? routeOf(hash) : get('route');
  const target = { id: get('id'), game: get('game'), route };
  return { ...target, choices: { ...implied, ...choices }, vs, re: get('re'), problem };
}
