import { complaint } from '../../engine/errors.js';
import { mendedPairs, withoutPunctuation } from './mangled-links.js';
import { readChoices } from '../setup/options.js';
import { isOnTheWeb, publicAddress, type PageAddresses } from './public-address.js';
import { DEFAULTS, type Choices, type Setup } from '../setup/setup.js';
import { kindOf } from '../setup/kinds.js';

const PREFIX = 'golf-';
const CHOICES = ['mode', 'rule', 'scoring', 'deals', 'difficulty', 'seed'] as const;
const PARAMETERS = [...CHOICES, 'id', 'link', 'vs'].map((name) => PREFIX + name);

export interface SharedGame {
  /** The element that the link is for. */
  id: string | null;
  choices: Choices;
  /** The challenge that it carries, unread. Empty if the link was cut short at its start. */
  vs?: string;
  /** Why the link cannot be used. */
  problem?: string;
}

const isOurs = (pair: string): boolean => PARAMETERS.includes(pair.split('=')[0]);

/** Empty if the address is none that a friend could open. */
export function writeShareLink(
  page: PageAddresses,
  game: Setup,
  { id, vs }: { id?: string; vs?: string } = {},
): string {
  if (!isOnTheWeb(page.shareUrl ?? page.address)) return '';
  const { isDated } = kindOf(game);
  const { mode, scoring, deals, difficulty = 'any', seed, rule } = game;
  const query = new URLSearchParams();
  const add = (name: string, value: string): void => query.set(PREFIX + name, value);
  // A link that starts with `link` must have the rule. So one that was cut short in its seed is
  // told from one typed by hand.
  add('link', '1');
  add('mode', mode);
  if (scoring !== DEFAULTS.scoring && !isDated) add('scoring', scoring);
  if (deals !== DEFAULTS.deals && !isDated) add('deals', deals);
  // A series' difficulty is its site's to say.
  if (difficulty !== 'any' && !game.series) add('difficulty', difficulty);
  if (id) add('id', id);
  add('seed', seed);
  add('rule', rule);
  // Last, so that a link which is cut short in it still opens the deal.
  if (vs) add('vs', vs);
  const url = publicAddress(page);
  const others = mendedPairs(url.search).filter((pair) => pair && !isOurs(pair));
  url.search = [...others, query].join('&');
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
  const vs = get('vs') ?? (last === `${PREFIX}v` ? '' : undefined);
  return { id: get('id'), choices: { ...implied, ...choices }, vs, problem };
}
