// A hole as one line of text. docs/stored-data.md has the fields.
import { RULE_NAMES } from '../../engine/rules.js';
import { COUNTINGS, dailyId, STREAK_MARKS, type Ending, type HoleFact } from '../journal/facts.js';
import { packNumber, signed, unpackNumbers, unsigned } from '../journal/packing.js';
import { DEAL_KINDS, DIFFICULTIES, MODES, SCORINGS } from '../setup/setup.js';

const HOLES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * The fields that have only a few values share one number, as its digits in mixed bases. Adding to
 * any of these lists, or reordering it, makes a new format.
 */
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
    ...[strokes, score, balance].map((number) => packNumber(unsigned(number))),
    moves,
    game === dailyId(fact) ? '' : game,
    // Last, since it may hold dots itself.
    fact.seed,
  ].join('.');
}

type Kind = Omit<HoleFact, 'game' | 'seed' | 'series' | 'at' | 'ending'> & Pick<Ending, 'mark'>;

function readKind(kind: number): Kind {
  let rest = kind;
  const next = <Value>(choices: readonly Value[]): Value => {
    const value = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return value;
  };
  return {
    mode: next(MODES),
    rule: next(RULE_NAMES),
    scoring: next(SCORINGS),
    deals: next(DEAL_KINDS),
    difficulty: next(DIFFICULTIES),
    counting: next(COUNTINGS),
    mark: next(STREAK_MARKS),
    hole: next(HOLES),
  };
}

/** Thousands of rows may be read at once, so numbers are read in place and not split off. */
export function readHoleRow(row: string, series: string | null): HoleFact {
  const numbers = Array<number>(10).fill(0);
  const movesAt = unpackNumbers(row, numbers);
  const gameAt = row.indexOf('.', movesAt) + 1;
  const seedAt = row.indexOf('.', gameAt) + 1;
  const kind = readKind(numbers[0]);
  const ending = {
    deal: numbers[2],
    seconds: numbers[3],
    undos: numbers[4],
    hints: numbers[5],
    advice: numbers[6],
    strokes: signed(numbers[7]),
    score: signed(numbers[8]),
    balance: signed(numbers[9]),
    moves: row.slice(movesAt, gameAt - 1),
    mark: kind.mark,
  };
  const fact: HoleFact = {
    mode: kind.mode,
    rule: kind.rule,
    scoring: kind.scoring,
    deals: kind.deals,
    difficulty: kind.difficulty,
    counting: kind.counting,
    hole: kind.hole,
    game: row.slice(gameAt, seedAt - 1),
    seed: row.slice(seedAt),
    series,
    at: numbers[1],
    ending: ending.moves ? ending : undefined,
  };
  fact.game ||= dailyId(fact);
  return fact;
}

export const isHoleRow = (row: unknown): boolean =>
  typeof row === 'string' && row.length < 2000 && /^([\w~]*\.){11}[^.]*\./.test(row);
