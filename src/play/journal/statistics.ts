// What the statistics screen shows, for one daily or for all games under one rule or all.
import { RULE_NAMES, RULES, type Rule } from '../../engine/rules.js';
import { resultOf, type ResultName } from '../../engine/scoring.js';
import type { Daily } from '../daily/daily.js';
import { lower } from './carried.js';
import { counts, type FinishedFact, type Journal } from './facts.js';
import { bestRoundOf, finishedHoles, historyOf, historyRowOf } from './totals.js';
import { spreadOf, standingOf, standingOver } from './totals.js';
import type { HistoryRow, Standing, StrokeCount } from './totals.js';

export interface Statistics extends Standing {
  rules: Rule[];
  /** Undefined for a daily, which has no rounds. */
  bestRound?: number | null;
  /** How many holes have known strokes. Format 1 kept only totals. */
  charted: number;
  mean: number | null;
  results: Partial<Record<ResultName, number>>;
  /** The latest first. */
  recent: FinishedFact[];
  /** All that a top ten is drawn from. */
  history: HistoryRow[];
}

export interface GolfScore {
  strokes: number;
  toPar: number;
  cleared: boolean;
  result: ResultName;
}

export function golfScore(rule: Rule, strokes: number): GolfScore {
  const { par } = RULES[rule];
  return { strokes, toPar: strokes - par, cleared: strokes <= 0, result: resultOf(strokes, par) };
}

function chartOf(spread: StrokeCount[]): Pick<Statistics, 'charted' | 'mean' | 'results'> {
  const results: Statistics['results'] = {};
  let [charted, total] = [0, 0];
  for (const { rule, strokes, holes } of spread) {
    const { result } = golfScore(rule, strokes);
    results[result] = (results[result] ?? 0) + holes;
    charted += holes;
    total += strokes * holes;
  }
  return { charted, mean: charted ? total / charted : null, results };
}

export function ruleStatistics(journal: Journal, rule: Rule | 'all'): Statistics {
  const rules = rule === 'all' ? RULE_NAMES : [rule];
  return {
    ...standingOf(journal, rules),
    ...chartOf(rules.flatMap((each) => spreadOf(journal, each))),
    rules,
    bestRound: rules.map((each) => bestRoundOf(journal, each)).reduce(lower),
    recent: finishedHoles(journal).filter((fact) => rules.includes(fact.rule) && counts(fact)),
    history: historyOf(journal),
  };
}

export function dailyStatistics(journal: Journal, daily: Daily): Statistics {
  const recent = [...daily.results(journal)].sort((a, b) => b.at - a.at);
  const spread = recent.map(({ rule, ending: { strokes } }) => ({ rule, strokes, holes: 1 }));
  return {
    ...standingOver(spread),
    ...chartOf(spread),
    rules: [daily.setup().rule],
    recent,
    history: recent.map(historyRowOf),
  };
}
