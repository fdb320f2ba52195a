// Frozen: `golf-vs`, which carries a player's first attempts in a share link. See docs/reference/share-links.md.
import { shuffle } from '../../engine/deal.js';
import { advance, legalMoves, positionAfter } from '../../engine/position.js';
import type { Move } from '../../engine/position.js';
import { verifyReplay, writeReplay } from '../../engine/replay.js';
import type { Rule } from '../../engine/rules.js';
import { strokesOf } from '../../engine/scoring.js';
import { hash } from '../../engine/seeds.js';
import { codeOf, CODES } from '../journal/codes.js';
import { cleanName } from '../../shared/player-name.js';

export interface Attempt {
  replay: string;
  /** Whether it had an undo, a hint or advice. */
  helped: boolean;
}

export interface RivalHole extends Attempt {
  deal: number;
  strokes: number;
  /** How many cards were left as each card of the stock came up, the first included. */
  pace: number[];
}

export interface Challenge {
  name: string | null;
  /** The last digits of when the first hole ended. It tells players apart, whatever their names. */
  stamp: number;
  rule: Rule;
  holes: RivalHole[];
}

export type ChallengeProblem = 'challengeTooLong' | 'challengeNewer' | 'challengeDamaged';

export const LONGEST_CHALLENGE = 400;

const VERSION = '1';
/** Chat and mail programs leave letters and digits alone, and nothing else. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECK_LENGTH = 4;
const BASES = { rule: 16, holes: 32, stamp: 2 ** 24, deal: 2 ** 31 - 1, letter: 0x110000 };

export const stampOf = (endedAt: number): number => endedAt % BASES.stamp;

export const strokesIn = ({ holes }: Challenge): number =>
  holes.reduce((sum, { strokes }) => sum + strokes, 0);

export const isHelped = ({ holes }: Challenge): boolean => holes.some(({ helped }) => helped);

/** A number's digits in mixed bases, the lowest first. */
type Digit = [value: number, base: number];

const numberOf = (digits: Digit[]): bigint =>
  digits.reduceRight((higher, [value, base]) => higher * BigInt(base) + BigInt(value), 0n);

const spell = (number: bigint): string =>
  number ? ALPHABET[Number(number % 62n)] + spell(number / 62n) : '';

const checkOf = (text: string): string =>
  spell(BigInt(hash(text)))
    .padEnd(CHECK_LENGTH, '0')
    .slice(0, CHECK_LENGTH);

/** A move is its place among the legal ones, so a forced move takes no room. */
function digitsOf({ replay, helped }: Attempt): Digit[] {
  const { deal, rule, moves } = verifyReplay(replay);
  let position = positionAfter(shuffle(deal), rule, []);
  const choices = moves.map((move): Digit => {
    const legal = legalMoves(position);
    position = advance(position, move);
    return [legal.indexOf(move), legal.length];
  });
  return [[deal - 1, BASES.deal], [Number(helped), 2], ...choices];
}

/** `attempts` are finished, and under one rule. */
export function encodeChallenge(attempts: Attempt[], name: string, endedAt: number): string {
  const digits: Digit[] = [
    [codeOf('rule', verifyReplay(attempts[0].replay).rule), BASES.rule],
    [attempts.length - 1, BASES.holes],
    [stampOf(endedAt), BASES.stamp],
    ...attempts.flatMap(digitsOf),
    ...[...cleanName(name)].map((letter): Digit => [letter.codePointAt(0) ?? 0, BASES.letter]),
  ];
  const text = VERSION + spell(numberOf(digits));
  return text + checkOf(text);
}

function readHole(rule: Rule, next: (base: number) => number): RivalHole {
  const deal = shuffle(next(BASES.deal) + 1);
  const helped = !!next(2);
  const moves: Move[] = [];
  let position = positionAfter(deal, rule, []);
  const pace = [position.cardsLeft];
  for (let legal; (legal = legalMoves(position)).length;) {
    const move = legal[next(legal.length)];
    moves.push(move);
    position = advance(position, move);
    if (move === 'flip') pace.push(position.cardsLeft);
  }
  const replay = writeReplay({ deal, rule, moves, seconds: 0 });
  return { replay, helped, deal: deal.number, strokes: strokesOf(position), pace };
}

export function decodeChallenge(given: string): Challenge | ChallengeProblem {
  if (given.length > LONGEST_CHALLENGE) return 'challengeTooLong';
  // What a chat program has run on to the end of a link is no part of it.
  const [whole] = /^[\dA-Za-z]*/.exec(given) ?? [''];
  const text = whole.slice(0, -CHECK_LENGTH);
  if (!text || whole !== text + checkOf(text)) return 'challengeDamaged';
  if (text[0] !== VERSION) return 'challengeNewer';

  let rest = numberOf([...text.slice(1)].map((letter) => [ALPHABET.indexOf(letter), 62]));
  const next = (base: number): number => {
    const digit = rest % BigInt(base);
    rest /= BigInt(base);
    return Number(digit);
  };
  const rule = CODES.rule.at(next(BASES.rule));
  if (!rule) return 'challengeNewer';
  const [count, stamp] = [next(BASES.holes) + 1, next(BASES.stamp)];
  const holes = [...Array(count).keys()].map(() => readHole(rule, next));
  let name = '';
  while (rest) name += String.fromCodePoint(next(BASES.letter));
  return { name: cleanName(name) || null, stamp, rule, holes };
}
