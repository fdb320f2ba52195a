// A hole as one line of text. docs/reference/storage-format.md has the fields.
import { codeOf, CODES, type Coded } from '../journal/codes.js';
import { dailyId, type HoleFact } from '../journal/facts.js';
import { packNumber, signed, unpackNumbers, unsigned } from '../journal/packing.js';

/** Frozen: the fields with few values share one number, as its digits in these bases. */
const DIGITS: [field: keyof Coded, base: number][] = [
  ['mode', 3],
  ['rule', 4],
  ['scoring', 3],
  ['deals', 2],
  ['difficulty', 5],
  ['counting', 4],
  ['mark', 3],
  ['hole', 9],
];

/** What a code has beyond its base goes in a second run of the same digits, above the first. */
const ONE_RUN = DIGITS.reduce((product, [, base]) => product * base, 1);

const packKind = (kind: Coded): number =>
  DIGITS.reduceRight((higher, [field, base]) => {
    const code = codeOf(field, kind[field]);
    return higher * base + (code % base) + ONE_RUN * Math.floor(code / base);
  }, 0);

function unpackKind(packed: number): Coded {
  const kind: Record<string, unknown> = {};
  let place = 1;
  for (const [field, base] of DIGITS) {
    const [low, high] = [packed / place, packed / place / ONE_RUN];
    kind[field] = CODES[field][(Math.floor(low) % base) + (Math.floor(high) % base) * base];
    place *= base;
  }
  return kind as Coded;
}

export function writeHoleRow(fact: HoleFact): string {
  const { game, ending } = fact;
  const kind = packKind({ ...fact, mark: ending?.mark ?? 'none' });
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

/** Thousands of rows are of a few kinds. */
const kinds = new Map<number, Coded>();

/** Thousands of rows may be read at once, so numbers are read in place and not split off. */
export function readHoleRow(row: string, series: string | null): HoleFact {
  const numbers = Array<number>(10).fill(0);
  const movesAt = unpackNumbers(row, numbers);
  const gameAt = row.indexOf('.', movesAt) + 1;
  const seedAt = row.indexOf('.', gameAt) + 1;
  const kind = kinds.get(numbers[0]) ?? unpackKind(numbers[0]);
  kinds.set(numbers[0], kind);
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
