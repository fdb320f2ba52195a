// Checks the options, so that a bad one is named before anything is stored.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { dailyDeal, type Difficulty, type Rule } from '../../src/engine.js';
import { daysBetween, isDate } from '../../src/shared/dates.js';
import type { ClubOptions } from './api.js';

export interface Dates {
  from: string;
  to: string;
}

export interface Settings extends ClubOptions {
  timeZone: string;
  rule: Rule;
  difficulty: Difficulty;
  /** In order. With none, each calendar month is a season. */
  seasons: Dates[];
  data: string;
  origins: string[];
  accounts: boolean;
  guests: boolean;
}

const LONGEST_SEASON = 366;

export function refuse(flag: string, value: unknown, accepted: string): never {
  throw new RangeError(`Invalid --${flag} ${JSON.stringify(value)}: expected ${accepted}.`);
}

function readZone(zone?: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  } catch {
    return refuse('time-zone', zone, 'an IANA name, such as Europe/London');
  }
}

function readDate(flag: string, text: string): string {
  const parts = text.trim().split(/[-/. ]/);
  const date = parts.map((part) => part.padStart(2, '0')).join('-');
  return isDate(date) ? date : refuse(flag, text, 'a real date, year first, such as 2027-03-04');
}

function readSeasons(given: Dates[]): Dates[] {
  const seasons = given
    .map(({ from, to }) => ({ from: readDate('season', from), to: readDate('season', to) }))
    .sort((a, b) => daysBetween(b.from, a.from));
  seasons.forEach(({ from, to }, index) => {
    const bad = (accepted: string): never => refuse('season', `${from}..${to}`, accepted);
    if (to < from) bad('its first day first');
    if (daysBetween(from, to) >= LONGEST_SEASON) bad(`at most ${LONGEST_SEASON} days`);
    if (index && from <= seasons[index - 1].to) bad('no day that is in another season');
  });
  return seasons;
}

/** A whole page's address will do. */
function readOrigin(text: string): string {
  const origin = URL.parse(text)?.origin ?? '';
  const isOne = /^https?:\/\/[^*]+$/.test(origin);
  return isOne ? origin : refuse('origin', text, 'one site, such as https://example.com');
}

export function readSettings(options: ClubOptions): Settings {
  const { series, firstDate, database, rule = 'standard', difficulty = 'any' } = options;
  // The engine names a bad series, rule or difficulty.
  dailyDeal('2027-01-04', { series, rule, difficulty });
  const data = resolve(options.data ?? 'club');
  if (statSync(data, { throwIfNoEntry: false })?.isFile()) {
    refuse('data', options.data, 'a folder, not a file');
  }
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database)) {
    // The value may hold a password, so it is not repeated.
    throw new RangeError('Invalid --database: expected postgres://USER:PASSWORD@HOST/DATABASE.');
  }
  return {
    ...{ ...options, rule, difficulty, data },
    timeZone: readZone(options.timeZone),
    firstDate: firstDate && readDate('first-date', firstDate),
    seasons: readSeasons(options.seasons ?? []),
    origins: (options.origins ?? []).map(readOrigin),
    accounts: options.accounts ?? false,
    guests: options.guests ?? true,
  };
}
