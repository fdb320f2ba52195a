// A hole as one line of text. docs/stored-data.md has the fields.
import { RULE_NAMES } from '../../engine/rules.js';
import { COUNTINGS, dailyId, STREAK_MARKS, type HoleFact } from '../journal/facts.js';
import { packNumber, packSigned, unpackNumber, unpackSigned } from '../journal/packing.js';
import { DEAL_KINDS, DIFFICULTIES, MODES, SCORINGS } from '../setup.js';

const HOLES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The fields that have only a few values share one number, as its digits in mixed bases. */
const KINDS = [
  MODES,
  RULE_NAMES,
  SCORINGS,
  DEAL_KINDS,
  DIFFICULTIES,
  COUNTINGS,
  STREAK_MARKS,
  HOLES,
];

/** The seed may hold dots itself, so it comes after all the fields that are parted by them. */
const SEED_FIELD = 12;

export function writeHoleRow(fact: HoleFact): string {
  const { mode, rule, scoring, deals, difficulty, counting, hole, game, ending } = fact;
  const values = [mode, rule, scoring, deals, difficulty, counting, ending?.mark ?? 'none', hole];
  const kind = KINDS.reduceRight(
    (higher, choices: readonly unknown[], index) =>
      higher * choices.length + choices.indexOf(values[index]),
    0,
  );
  const { deal = 0, seconds = 0, undos = 0, hints = 0, advice = 0 } = ending ?? {};
  const { strokes = 0, score = 0, balance = 0, moves = '' } = ending ?? {};
  return [
    ...[kind, fact.at, deal, seconds, undos, hints, advice].map((number) => packNumber(number)),
    ...[strokes, score, balance].map(packSigned),
    moves,
    game === dailyId(fact) ? '' : game,
    fact.seed,
  ].join('.');
}

export function readHoleRow(row: string, series: string | null): HoleFact {
  const fields = row.split('.');
  const [kind, at, deal, seconds, undos, hints, advice, strokes, score, balance, moves, game] =
    fields;
  let rest = unpackNumber(kind);
  const next = <Value>(choices: readonly Value[]): Value => {
    const value = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return value;
  };
  const fact: HoleFact = {
    mode: next(MODES),
    rule: next(RULE_NAMES),
    scoring: next(SCORINGS),
    deals: next(DEAL_KINDS),
    difficulty: next(DIFFICULTIES),
    counting: next(COUNTINGS),
    seed: fields.slice(SEED_FIELD).join('.'),
    series,
    game,
    at: unpackNumber(at),
    hole: 0,
    ending: undefined,
  };
  const mark = next(STREAK_MARKS);
  fact.hole = next(HOLES);
  fact.game ||= dailyId(fact);
  if (!moves) return fact;
  fact.ending = {
    deal: unpackNumber(deal),
    moves,
    seconds: unpackNumber(seconds),
    strokes: unpackSigned(strokes),
    score: unpackSigned(score),
    undos: unpackNumber(undos),
    hints: unpackNumber(hints),
    advice: unpackNumber(advice),
    balance: unpackSigned(balance),
    mark,
  };
  return fact;
}

export const isHoleRow = (row: unknown): boolean =>
  typeof row === 'string' && row.length < 2000 && /^([\w~]*\.){11}[^.]*\./.test(row);
