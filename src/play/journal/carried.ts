import { RULE_NAMES, type Rule } from '../../engine/rules.js';
import { SCORINGS, type Scoring } from '../setup/setup.js';
import { scoringOf } from '../setup/scorings.js';

const TOP = 10;

/** One browser's counts under one rule. Kept apart by `source`, they merge without doubling. */
export interface Tally {
  source: string;
  rule: Rule;
  holes: number;
  clears: number;
  bestHole: number | null;
  bestRound: number | null;
}

export interface HistoryItem {
  id: string;
  rule: Rule;
  scoring: Scoring;
  score: number;
  /** Whether the table was cleared. */
  won: boolean;
  seconds: number;
  endedAt: number;
}

export interface CarriedBalance {
  /** The sources of the tallies that it was stored with, which tell whose balance it is. */
  sources: string[];
  amount: number;
  changedAt: number;
}

/** Format 1 kept totals and not the holes behind them, so they are carried as they were. */
export interface CarriedRecords {
  tallies: Tally[];
  history: HistoryItem[];
  /** The dates whose daily marked the streak. */
  dailies: string[];
  balances: CarriedBalance[];
}

export const NOTHING_CARRIED: CarriedRecords = {
  tallies: [],
  history: [],
  dailies: [],
  balances: [],
};

export const lower = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function topTen<Item extends HistoryItem>(
  history: Item[],
  rules: Rule[],
  scoring: Scoring,
): Item[] {
  const direction = scoringOf({ scoring }).isStrokes ? 1 : -1;
  return history
    .filter((item) => rules.includes(item.rule) && item.scoring === scoring)
    .sort(
      (a, b) =>
        direction * (a.score - b.score) ||
        a.seconds - b.seconds ||
        a.endedAt - b.endedAt ||
        byText(a.id, b.id),
    )
    .slice(0, TOP);
}

export const everyTopTen = <Item extends HistoryItem>(history: Item[]): Item[] =>
  RULE_NAMES.flatMap((rule) => SCORINGS.flatMap((scoring) => topTen(history, [rule], scoring)));

/** One item for each key, in the order of the keys. */
function unite<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  combine: (a: Item, b: Item) => Item = (a) => a,
): Item[] {
  const united = new Map<string, Item>();
  for (const item of items) {
    const known = united.get(keyOf(item));
    united.set(keyOf(item), known ? combine(known, item) : item);
  }
  return [...united.values()].sort((a, b) => byText(keyOf(a), keyOf(b)));
}

const higherTally = (a: Tally, b: Tally): Tally => ({
  ...a,
  holes: Math.max(a.holes, b.holes),
  clears: Math.max(a.clears, b.clears),
  bestHole: lower(a.bestHole, b.bestHole),
  bestRound: lower(a.bestRound, b.bestRound),
});

const isLaterBalance = (a: CarriedBalance, b: CarriedBalance): boolean =>
  (a.changedAt - b.changedAt || a.amount - b.amount || byText(a.sources.join(), b.sources.join())) >
  0;

export const isEmpty = ({ tallies, history, dailies, balances }: CarriedRecords): boolean =>
  tallies.length + history.length + dailies.length + balances.length === 0;

export function mergeCarried(a: CarriedRecords, b: CarriedRecords): CarriedRecords {
  if (isEmpty(b)) return a;
  return {
    tallies: unite([...a.tallies, ...b.tallies], (t) => `${t.source}/${t.rule}`, higherTally),
    history: everyTopTen(unite([...a.history, ...b.history], ({ id }) => id)),
    dailies: unite([...a.dailies, ...b.dailies], (date) => date),
    balances: unite(
      [...a.balances, ...b.balances],
      ({ sources }) => sources.join(),
      (one, other) => (isLaterBalance(other, one) ? other : one),
    ),
  };
}

/** Different browsers' balances add up. Of those that may be one browser's, the latest stands. */
export function carriedBalance({ balances }: CarriedRecords): number {
  const mayBeSame = (a: string[], b: string[]): boolean =>
    !a.length || !b.length || a.some((source) => b.includes(source));
  const isOutdated = (balance: CarriedBalance): boolean =>
    balances.some(
      (other) => mayBeSame(other.sources, balance.sources) && isLaterBalance(other, balance),
    );
  return balances.reduce((sum, balance) => sum + (isOutdated(balance) ? 0 : balance.amount), 0);
}
