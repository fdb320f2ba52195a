import { RULE_NAMES, type Rule } from '../../engine/rules.js';
import { HOLES_IN_ROUND } from '../../engine/seeds.js';
import { totalsOf, type HoleResult } from '../reports.js';
import { randomId, SCORINGS, type Scoring } from '../setup.js';
import { isBoolean, isCount, isDate, isText, isWhole, oneOf, shaped } from './schema.js';
import type { Schema } from './schema.js';

const HISTORY_LENGTH = 10;

export interface Standing {
  holes: number;
  clears: number;
  bestHole: number | null;
  bestRound: number | null;
}

/** One browser's counts under one rule. Kept apart by `source`, they merge without doubling. */
interface Tally extends Standing {
  source: string;
  rule: Rule;
}

export interface HistoryEntry {
  id: string;
  rule: Rule;
  scoring: Scoring;
  score: number;
  won: boolean;
  seconds: number;
  endedAt: number;
}

interface Balance {
  amount: number;
  changedAt: number;
}

export interface Records {
  /** Names this browser's tallies. */
  source?: string;
  tallies: Tally[];
  history: HistoryEntry[];
  /** The dates whose daily marked the streak. */
  dailies: string[];
  balance?: Balance;
}

const isBest = (value: unknown): boolean => value === null || isWhole(value);

export const RECORDS: Schema<Records> = {
  source: isText,
  tallies: [
    shaped<Tally>({
      source: isText,
      rule: oneOf(RULE_NAMES),
      holes: isCount,
      clears: isCount,
      bestHole: isBest,
      bestRound: isBest,
    }),
  ],
  history: [
    shaped<HistoryEntry>({
      id: isText,
      rule: oneOf(RULE_NAMES),
      scoring: oneOf(SCORINGS),
      score: isWhole,
      won: isBoolean,
      seconds: isCount,
      endedAt: isCount,
    }),
  ],
  dailies: [isDate],
  balance: shaped<Balance>({ amount: isWhole, changedAt: isCount }),
};

export const NO_RECORDS: Records = { tallies: [], history: [], dailies: [] };

const NO_STANDING: Standing = { holes: 0, clears: 0, bestHole: null, bestRound: null };

const lower = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

const sum = (a: number, b: number): number => a + b;

const combine = (a: Standing, b: Standing, count: typeof sum): Standing => ({
  holes: count(a.holes, b.holes),
  clears: count(a.clears, b.clears),
  bestHole: lower(a.bestHole, b.bestHole),
  bestRound: lower(a.bestRound, b.bestRound),
});

export const standingOf = (records: Records, rule: Rule): Standing =>
  records.tallies
    .filter((tally) => tally.rule === rule)
    .reduce((total: Standing, tally) => combine(total, tally, sum), NO_STANDING);

export function topTen(history: HistoryEntry[], rule: Rule, scoring: Scoring): HistoryEntry[] {
  const direction = scoring === 'golf' ? 1 : -1;
  return history
    .filter((entry) => entry.rule === rule && entry.scoring === scoring)
    .sort(
      (a, b) => direction * (a.score - b.score) || a.seconds - b.seconds || a.endedAt - b.endedAt,
    )
    .slice(0, HISTORY_LENGTH);
}

/** Both sets of records as one. Unless `count` adds, merging the same again changes nothing. */
export function mergeRecords(
  ours: Records,
  theirs: Records,
  count: typeof sum = Math.max,
): Records {
  const tallies = new Map<string, Tally>();
  for (const tally of [...ours.tallies, ...theirs.tallies]) {
    const key = `${tally.source}/${tally.rule}`;
    tallies.set(key, { ...tally, ...combine(tallies.get(key) ?? NO_STANDING, tally, count) });
  }
  const entries = new Map([...ours.history, ...theirs.history].map((entry) => [entry.id, entry]));
  const theirsIsLater = (theirs.balance?.changedAt ?? -1) > (ours.balance?.changedAt ?? -1);
  return {
    source: ours.source,
    tallies: [...tallies.values()],
    history: RULE_NAMES.flatMap((rule) =>
      SCORINGS.flatMap((scoring) => topTen([...entries.values()], rule, scoring)),
    ),
    dailies: [...new Set([...ours.dailies, ...theirs.dailies])].sort(),
    balance: (theirsIsLater ? theirs : ours).balance,
  };
}

/** Counts the last of a game's results. */
export function withResult(
  records: Records,
  results: HoleResult[],
  endedAt: number,
  marksStreak: boolean,
): Records {
  const { rule, scoring, score, seconds, strokes, cleared, seed } = results[results.length - 1];
  const { source = randomId() } = records;
  const bestRound = results.length === HOLES_IN_ROUND ? totalsOf(results).strokes : null;
  const added: Records = {
    tallies: [{ source, rule, holes: 1, clears: Number(cleared), bestHole: strokes, bestRound }],
    history: [{ id: randomId(), rule, scoring, score, won: cleared, seconds, endedAt }],
    dailies: marksStreak ? [seed] : [],
  };
  return mergeRecords({ ...records, source }, added, sum);
}

export const balanceOf = (records: Records): number => records.balance?.amount ?? 0;

export const withBalance = (records: Records, amount: number, changedAt: number): Records => ({
  ...records,
  balance: { amount, changedAt },
});
