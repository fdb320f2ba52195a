// Everything that a player is told of their past is worked out here, and never stored.
import { FLIPS, TABLE_CARDS } from '../../engine/deal.js';
import { RULE_NAMES, type Rule } from '../../engine/rules.js';
import { CASINO_STAKE, casinoNet } from '../../engine/scoring.js';
import { HOLES_IN_ROUND } from '../../engine/seeds.js';
import { remember } from './remember.js';
import { carriedBalance, lower, type HistoryItem } from './carried.js';
import { scoringOf } from '../setup/scorings.js';
import { counts, holeKey, isFinished, isOursToCount } from './facts.js';
import type { FinishedFact, Journal } from './facts.js';
import { holesOf } from './lookup.js';
import { eachSettled, outlineOf, type Outline } from './settled.js';

interface Sums {
  /** For each rule, how many holes ended on each number of strokes, from the lowest possible. */
  spread: Record<Rule, number[]>;
  /** Won and lost in the casino since the balance was reset. */
  casino: number;
  /** Stakes that format 1's balance has paid, and that must not be paid twice. */
  carriedStakes: number;
  latestAt: number;
  hasCasino: boolean;
}

function sum(each: (visit: (outline: Outline) => void) => void, resetAt: number): Sums {
  const noHoles = (): number[] => Array<number>(FLIPS + TABLE_CARDS + 1).fill(0);
  const spread = Object.fromEntries(RULE_NAMES.map((rule) => [rule, noHoles()])) as Sums['spread'];
  const sums = { spread, casino: 0, carriedStakes: 0, latestAt: 0, hasCasino: false };
  each((outline) => {
    const { rule, isCasino, counting, at, strokes } = outline;
    sums.latestAt = Math.max(sums.latestAt, at);
    sums.hasCasino ||= isCasino && counts(outline);
    if (!isOursToCount(outline)) return;
    if (strokes !== undefined) spread[rule][strokes + FLIPS]++;
    if (counting === 'stake-carried') sums.carriedStakes += CASINO_STAKE;
    if (isCasino && at > resetAt) sums.casino += casinoNet(strokes ?? 0, strokes !== undefined);
  });
  return sums;
}

const sumWhole = remember((holes: Journal['holes'], resetAt: number) =>
  sum((visit) => [...holes.values()].forEach((fact) => visit(outlineOf(fact))), resetAt),
);

const sumSettled = remember((settled: string, resetAt: number) =>
  sum((visit) => eachSettled(settled, visit), resetAt),
);

const sumsOf = ({ holes, settled, balanceReset: { at } }: Journal): [Sums, Sums] => [
  sumWhole(holes, at),
  sumSettled(settled, at),
];

/** What format 1 adds to the balance, before any reset. */
export const carriedTotal = (journal: Journal): number =>
  sumsOf(journal).reduce(
    (total, sums) => total + sums.carriedStakes,
    carriedBalance(journal.carried),
  );

/** A hole counts once, at its net, as of when it ended; until then, at its stake. */
export const balanceOf = (journal: Journal): number =>
  sumsOf(journal).reduce(
    (total, { casino }) => total + casino,
    carriedTotal(journal) - journal.balanceReset.carried,
  );

/** Of format 1's casino holes, only the balance and the top ten are left. */
export const hasPlayedCasino = (journal: Journal): boolean =>
  sumsOf(journal).some(({ hasCasino }) => hasCasino) ||
  balanceOf(journal) !== 0 ||
  journal.carried.history.some((item) => scoringOf(item).isStaked);

/** The time of the latest hole. */
export const latestTime = (journal: Journal): number =>
  Math.max(...sumsOf(journal).map(({ latestAt }) => latestAt));

export interface StrokeCount {
  rule: Rule;
  strokes: number;
  holes: number;
}

/** How many holes under a rule ended on each number of strokes. Format 1 did not keep this. */
export function spreadOf(journal: Journal, rule: Rule): StrokeCount[] {
  const [whole, settled] = sumsOf(journal).map(({ spread }) => spread[rule]);
  return whole
    .map((holes, index) => ({ rule, strokes: index - FLIPS, holes: holes + settled[index] }))
    .filter(({ holes }) => holes > 0);
}

export interface Standing {
  holes: number;
  clears: number;
  bestHole: number | null;
}

export const standingOver = (spread: StrokeCount[], carried: Standing[] = []): Standing =>
  [
    ...carried,
    ...spread.map(({ strokes, holes }) => ({
      holes,
      clears: strokes > 0 ? 0 : holes,
      bestHole: strokes,
    })),
  ].reduce(
    (total, { holes, clears, bestHole }) => ({
      holes: total.holes + holes,
      clears: total.clears + clears,
      bestHole: lower(total.bestHole, bestHole),
    }),
    { holes: 0, clears: 0, bestHole: null },
  );

export const standingOf = (journal: Journal, rules: Rule[] = RULE_NAMES): Standing =>
  standingOver(
    rules.flatMap((rule) => spreadOf(journal, rule)),
    journal.carried.tallies.filter(({ rule }) => rules.includes(rule)),
  );

const strokesIn = (round: FinishedFact[]): number =>
  round.reduce((total, { ending }) => total + ending.strokes, 0);

/** Every finished hole that is kept whole, the latest first. */
export const finishedHoles = ({ holes }: Journal): FinishedFact[] =>
  [...holes.values()].filter(isFinished).sort((a, b) => b.at - a.at || (a.game < b.game ? -1 : 1));

/** The holes of the best round under a rule that is kept whole. */
export function bestWholeRound(journal: Journal, rule: Rule): FinishedFact[] | undefined {
  return [...journal.holes.values()]
    .filter((fact) => fact.hole === HOLES_IN_ROUND && fact.rule === rule && isOursToCount(fact))
    .map(({ game }) => holesOf(journal, game).filter(isFinished))
    .filter((round) => round.length === HOLES_IN_ROUND)
    .sort((a, b) => strokesIn(a) - strokesIn(b) || (a[0].game < b[0].game ? -1 : 1))[0];
}

export function bestRoundOf(journal: Journal, rule: Rule): number | null {
  const round = bestWholeRound(journal, rule);
  return journal.carried.tallies
    .filter((tally) => tally.rule === rule)
    .reduce((best, { bestRound }) => lower(best, bestRound), round ? strokesIn(round) : null);
}

/** A row of history. One from format 1 may have no hole to reopen. */
export interface HistoryRow extends HistoryItem {
  fact?: FinishedFact;
}

export const historyRowOf = (fact: FinishedFact): HistoryRow => ({
  id: holeKey(fact),
  rule: fact.rule,
  scoring: fact.scoring,
  score: fact.ending.score,
  won: fact.ending.strokes <= 0,
  seconds: fact.ending.seconds,
  endedAt: fact.at,
  fact,
});

/** All that any top ten is drawn from. */
export const historyOf = (journal: Journal): HistoryRow[] => [
  ...journal.carried.history,
  ...finishedHoles(journal).filter(isOursToCount).map(historyRowOf),
];
