import { ACCEPTED_DATES, readDate } from '../engine/dates.js';
import { refusal } from '../engine/errors.js';
import { RULE_NAMES } from '../engine/rules.js';
import { canonicalSeed, tidyText } from '../engine/seeds.js';
import { DEAL_KINDS, MODES, SCORINGS, type Choices, type Mode, type Setup } from './setup.js';

const FEATURES = ['undo', 'hint', 'review', 'retry', 'menu', 'share', 'sound', 'storage'] as const;

export type Feature = (typeof FEATURES)[number];

export type RawChoices = { [Name in keyof Setup]?: unknown };
export type RawOptions = RawChoices & { sound?: unknown; disable?: unknown; shareUrl?: unknown };

export interface Options {
  choices: Choices;
  sound: boolean;
  disabled: Feature[];
  shareUrl?: string;
}

/** Hears of each value that cannot be used. */
export type Complain = (message: string) => void;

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

function readAddress(text: string, page: string): string | undefined {
  const address = text.replace(/^[\s"'‘’“”„«»′″]+|[\s"'‘’“”„«»′″]+$/g, '');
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
    if (text !== undefined && !tidyText(text)) return undefined;
    const isTooLong = text !== undefined && text.length > longest;
    const value = text === undefined || isTooLong ? undefined : parse(text);
    if (value === undefined) {
      const limit = isTooLong ? ` (${longest} characters at most)` : '';
      this.#complain(refusal(name, raw, accepted + limit));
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

/** The choices that were given and usable. `defaultMode` decides whether a seed is a date. */
export function readChoices(raw: RawChoices, complain: Complain, defaultMode?: Mode): Choices {
  const read = new Reader(complain);
  const mode = read.word('mode', raw.mode, MODES);
  const choices: Choices = {
    mode,
    rule: read.word('rule', raw.rule, RULE_NAMES),
    scoring: read.word('scoring', raw.scoring, SCORINGS),
    deals: read.word('deals', raw.deals, DEAL_KINDS),
    seed:
      (mode ?? defaultMode) === 'daily'
        ? read.value('seed', raw.seed, ACCEPTED_DATES, readDate)
        : read.value('seed', raw.seed, 'a deal number or short text', readSeed),
  };
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value));
}

/** Lays choices over others. A seed that is no date does not carry into a daily. */
export function overlay(under: Choices, over: Choices): Choices {
  const merged = { ...under, ...over };
  if (merged.mode === 'daily') merged.seed &&= readDate(merged.seed);
  return merged;
}

export function readOptions(raw: RawOptions, page: string, complain: Complain): Options {
  const read = new Reader(complain);
  const toAddress = (text: string): string | undefined => readAddress(text, page);
  return {
    choices: readChoices(raw, complain),
    sound: read.word('sound', raw.sound, ['on', 'off']) !== 'off',
    disabled: read.features(raw.disable),
    shareUrl: read.value('share-url', raw.shareUrl, 'an http(s) address', toAddress, LONGEST_URL),
  };
}
