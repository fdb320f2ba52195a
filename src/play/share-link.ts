import { refusal } from '../engine/errors.js';
import { readChoices } from './options.js';
import { DEFAULTS, type Choices, type Setup } from './setup.js';

const PREFIX = 'golf-';
const CHOICES = ['mode', 'rule', 'scoring', 'deals', 'seed'] as const;
const PARAMETERS = [...CHOICES, 'id'].map((name) => PREFIX + name);

export interface SharedGame {
  /** The element that the link is for. */
  id: string | null;
  choices: Choices;
  /** Why the link cannot be used. */
  problem?: string;
}

/** Edited as text: `URLSearchParams` would rewrite the host's own parameters. */
function withoutLink(address: string): URL {
  const url = new URL(address);
  const pairs = url.search.slice(1).split('&');
  url.search = pairs.filter((pair) => pair && !PARAMETERS.includes(pair.split('=')[0])).join('&');
  return url;
}

/** What tells a page from the site's others: not a link to a game, nor a campaign's tags. */
export function pageKey(address: string): string {
  const { pathname, searchParams } = withoutLink(address);
  return pathname + [...searchParams].filter(([name]) => !/^utm_|clid$/.test(name)).join();
}

export function writeShareLink(address: string, setup: Setup, id?: string): string {
  const query = new URLSearchParams();
  query.set(`${PREFIX}mode`, setup.mode);
  // The seed goes before the rule, so that a link cut short in its seed is seen to be damaged.
  if (setup.scoring !== DEFAULTS.scoring) query.set(`${PREFIX}scoring`, setup.scoring);
  if (setup.deals !== DEFAULTS.deals && setup.mode !== 'daily')
    query.set(`${PREFIX}deals`, setup.deals);
  if (id) query.set(`${PREFIX}id`, id);
  query.set(`${PREFIX}seed`, setup.seed);
  query.set(`${PREFIX}rule`, setup.rule);
  const url = withoutLink(address);
  url.search += (url.search && '&') + query.toString();
  return url.href;
}

/** The game that an address links to, if it links to one. */
export function readShareLink(address: string): SharedGame | undefined {
  const query = new URL(address).searchParams;
  if (!PARAMETERS.some((name) => query.has(name))) return undefined;
  let problem: string | undefined;
  const raw = Object.fromEntries(CHOICES.map((name) => [name, query.get(PREFIX + name)]));
  const choices = readChoices(raw, (message) => (problem ??= message));
  const needsRule = choices.mode && choices.mode !== 'daily';
  const missing = choices.seed ? needsRule && !choices.rule && 'rule' : 'seed';
  if (missing) problem ??= refusal(PREFIX + missing, '', 'a value');
  // Our links leave defaults out. One typed by hand, with no mode, leaves the rest to the page.
  const implied: Choices = choices.mode ? DEFAULTS : { mode: 'single' };
  return { id: query.get(`${PREFIX}id`), choices: { ...implied, ...choices }, problem };
}
