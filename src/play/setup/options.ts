import { ACCEPTED_DATES, readDate } from '../../engine/dates.js';
import { complaint, type Complain } from '../../engine/errors.js';
import { RULE_NAMES } from '../../engine/rules.js';
import { canonicalSeed } from '../../engine/seeds.js';
import { tidyText, trimEnds } from '../../engine/text.js';
import { calendarOf } from '../../shared/dates.js';
import { DEAL_KINDS, DIFFICULTIES, MODES, PLAIN_DIFFICULTIES, SCORINGS } from './setup.js';
import type { Choices, Setup } from './setup.js';
import type { ReplayFault, ShownReplay } from './shown-replay.js';
import { kindOf } from './kinds.js';

const FEATURES = [
  'undo',
  'hint',
  'review',
  'retry',
  'menu',
  'share',
  'sound',
  'storage',
  'caddie',
  'archive',
  'scenery',
  'tips',
  'fullscreen',
  'challenge',
] as const;
export const THEMES = ['light', 'dark', 'auto'] as const;

export type Feature = (typeof FEATURES)[number];

/** A contest that took hints away must not gain another helper, nor one with no links a rival. */
const GOING_WITH: Partial<Record<Feature, Feature[]>> = { hint: ['caddie'], share: ['challenge'] };

export type Theme = (typeof THEMES)[number];

type Raw<Name extends string> = Partial<Record<Name, unknown>>;
export type RawChoices = Raw<Exclude<keyof Setup, 'series'>>;
export type RawOptions = RawChoices &
  Raw<
    | 'sound'
    | 'disable'
    | 'shareUrl'
    | 'series'
    | 'timeZone'
    | 'firstDate'
    | 'theme'
    | 'replay'
    | 'at'
    | 'profile'
  >;

export interface Options {
  choices: Choices;
  sound: boolean;
  disabled: Feature[];
  shareUrl?: string;
  theme: Theme;
  /** Whether the page said `light` or `dark`, which leaves the player no choice. */
  isThemeFixed?: boolean;
  timeZone?: string;
  firstDate?: string;
  /** Whose records these are. */
  profile?: string;
  /** The seed and the series as they were typed, which is how they are shown. */
  typed: { seed?: string; series?: string };
}

/** All that an element's attributes say. */
export interface Attributes {
  options: Options;
  /** Shown in place of a game. */
  replay?: ShownReplay;
  replayFault?: ReplayFault;
  /** Differs exactly when they ask for something else to be shown. */
  key: string;
}

const LONGEST_VALUE = 256;
const LONGEST_URL = 2048;

/** Other names for values, written without separators. */
const SYNONYMS: Record<string, string> = {
  classic: 'king-stop',
  strict: 'king-stop',
  akwrap: 'wrap',
  '9holeround': 'round',
  singledeal: 'single',
  dailydeal: 'daily',
  winnabledealsonly: 'winnable',
  true: 'on',
  yes: 'on',
  false: 'off',
  no: 'off',
};

const withoutSeparators = (text: string): string => tidyText(text).replace(/[ _·.‐–—-]/g, '');

function findWord<Word extends string>(words: readonly Word[], text: string): Word | undefined {
  const typed = withoutSeparators(text);
  return words.find((word) => withoutSeparators(word) === typed || word === SYNONYMS[typed]);
}

function readSeed(text: string): string | undefined {
  const seed = canonicalSeed(text);
  // Normalising can lengthen text, and a link must be able to carry the result.
  return seed.length > LONGEST_VALUE ? undefined : seed;
}

const unquoted = (text: string): string =>
  trimEnds(text, (character) => /[\s"'‘’“”„«»′″]/.test(character));

function readTimeZone(text: string): string | undefined {
  const zone = tidyText(text)
    .replace(/ ?\/ ?/g, '/')
    .replace(/ /g, '_');
  try {
    calendarOf(zone);
    // Some browsers would take an offset such as +01:00, which follows no clock change.
    return /^[a-z]/.test(zone) ? zone : undefined;
  } catch {
    return undefined;
  }
}

function readAddress(text: string, page: string): string | undefined {
  const address = unquoted(text);
  // Without this, "example.com/golf" would pass as a path on this site.
  if (!/^(https?:\/)?\//i.test(address)) return undefined;
  try {
    return new URL(address, page).href;
  } catch {
    return undefined;
  }
}

/** Reads values as people type them. Absent and unusable values both come back undefined. */
class Reader {
  readonly #complain: Complain;

  constructor(complain: Complain) {
    this.#complain = complain;
  }

  value<Value>(
    name: string,
    raw: unknown,
    accepted: string,
    parse: (text: string) => Value | undefined,
    longest = LONGEST_VALUE,
  ): Value | undefined {
    if (raw === undefined || raw === null) return undefined;
    const isText = typeof raw === 'string' || typeof raw === 'boolean' || Number.isFinite(raw);
    const text = isText ? `${raw as string}` : undefined;
    const isTooLong = text !== undefined && text.length > longest;
    if (text !== undefined && !isTooLong && !tidyText(text)) return undefined;
    const value = text === undefined || isTooLong ? undefined : parse(text);
    if (value === undefined) {
      const limit = isTooLong ? ` (${longest} characters at most)` : '';
      this.#complain(complaint(name, raw, accepted + limit));
    }
    return value;
  }

  word<Word extends string>(name: string, raw: unknown, words: readonly Word[]): Word | undefined {
    return this.value(name, raw, words.join(', '), (text) => findWord(words, text));
  }

  features(raw: unknown): Feature[] {
    let known: Feature[] = [];
    this.value('disable', raw, `any of ${FEATURES.join(', ')}`, (text) => {
      const typed = tidyText(text).split(/[ ,;]/).filter(tidyText);
      const found = typed.map((word) => findWord(FEATURES, word));
      known = FEATURES.filter((feature) => found.includes(feature));
      return found.includes(undefined) ? undefined : known;
    });
    return known;
  }
}

/** The choices that were given and usable. What they will be laid over decides what they can be. */
export function readChoices(raw: RawChoices, complain: Complain, under: Choices = {}): Choices {
  const read = new Reader(complain);
  const mode = read.word('mode', raw.mode, MODES);
  const choices: Choices = {
    mode,
    rule: read.word('rule', raw.rule, RULE_NAMES),
    scoring: read.word('scoring', raw.scoring, SCORINGS),
    deals: read.word('deals', raw.deals, DEAL_KINDS),
    difficulty: read.word(
      'difficulty',
      raw.difficulty,
      under.series ? DIFFICULTIES : PLAIN_DIFFICULTIES,
    ),
    series: under.series,
    seed: kindOf({ mode: mode ?? under.mode }).isDated
      ? read.value('seed', raw.seed, ACCEPTED_DATES, readDate)
      : read.value('seed', raw.seed, 'a deal number or short text', readSeed),
  };
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value));
}

/** Lays choices over others. A seed that is no date does not carry into a daily. */
export function overlay(under: Choices, over: Choices): Choices {
  const merged = { ...under, ...over };
  if (kindOf(merged).isDated) merged.seed &&= readDate(merged.seed);
  return merged;
}

/** Not tidied as other values are: two readers' names may differ in any way. */
export function readProfile(raw: unknown, complain?: Complain): string | undefined {
  if (typeof raw === 'string' || typeof raw === 'bigint' || Number.isFinite(raw)) {
    return `${raw as string}` || undefined;
  }
  if (raw !== undefined && raw !== null) complain?.(complaint('profile', raw, 'text'));
  return undefined;
}

/** A link's address, which may be relative. It can lead only to a page, and so never runs a script. */
export function readHref(raw: unknown, page: string, complain: Complain): string | undefined {
  const toLink = (text: string): string | undefined => {
    const address = unquoted(text).replace(/^www\./i, 'https://$&');
    try {
      const { protocol } = new URL(address, page);
      // The page's own may be `file:`, or an app's.
      return /^https?:$/.test(protocol) || page.startsWith(`${protocol}//`) ? address : undefined;
    } catch {
      return undefined;
    }
  };
  return new Reader(complain).value('href', raw, 'the address of a page', toLink, LONGEST_URL);
}

export function readOptions(raw: RawOptions, page: string, complain: Complain): Options {
  const read = new Reader(complain);
  const toAddress = (text: string): string | undefined => readAddress(text, page);
  const series = read.value('series', raw.series, 'a short name', readSeed);
  const choices = readChoices(raw, complain, { series });
  const disabled = read.features(raw.disable);
  const theme = read.word('theme', raw.theme, THEMES);
  return {
    choices,
    typed: {
      seed: choices.seed && unquoted(String(raw.seed)),
      series: series && String(raw.series).trim(),
    },
    timeZone: read.value(
      'time-zone',
      raw.timeZone,
      'an IANA name, such as Europe/London',
      readTimeZone,
    ),
    firstDate: read.value('first-date', raw.firstDate, ACCEPTED_DATES, readDate),
    profile: readProfile(raw.profile, complain),
    theme: theme ?? 'light',
    isThemeFixed: theme === 'light' || theme === 'dark',
    sound: read.word('sound', raw.sound, ['on', 'off']) !== 'off',
    disabled: disabled.flatMap((feature) => [feature, ...(GOING_WITH[feature] ?? [])]),
    shareUrl: read.value('share-url', raw.shareUrl, 'an http(s) address', toAddress, LONGEST_URL),
  };
}
