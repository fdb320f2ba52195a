// Ten years of dailies must fit in a corner of the host's storage, so numbers are written in base 64.

/** In ASCII order, so that numbers of one width compare as text. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~';
const MOVE_LETTERS = '0123456f';

export const TIME_LENGTH = 7;
/** The latest time that has room, in 2109. */
export const LAST_TIME = 64 ** TIME_LENGTH - 1;

/** A whole number from 0. Zero takes no digits unless a width is given. */
export function packNumber(number: number, width = 0): string {
  let text = '';
  for (let rest = number; rest > 0; rest = Math.floor(rest / 64)) text = DIGITS[rest % 64] + text;
  return text.padStart(width, '0');
}

/** By character code. Years of holes are read as the page loads, and searching `DIGITS` is slow. */
const VALUES = new Uint8Array(128).map((_, code) => DIGITS.indexOf(String.fromCharCode(code)));

const DOT = '.'.charCodeAt(0);

/** Fills a list with the numbers that start a text, each ended by a dot. Returns where they end. */
export function unpackNumbers(text: string, numbers: number[]): number {
  let at = 0;
  for (let index = 0, { length } = numbers; index < length; index++) {
    let number = 0;
    for (let code; (code = text.charCodeAt(at++)) > DOT;) number = number * 64 + VALUES[code];
    numbers[index] = number;
  }
  return at;
}

export function unpackNumber(text: string, from: number, to: number): number {
  let number = 0;
  for (let at = from; at < to; at++) number = number * 64 + VALUES[text.charCodeAt(at)];
  return number;
}

/** The sign goes in the lowest bit. */
export const unsigned = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);

export const signed = (number: number): number => (number % 2 ? -(number + 1) / 2 : number / 2);

/** A replay's moves: how many there are, and then two to a digit. */
export function packMoves(line: string): string {
  const valueAt = (index: number): number => MOVE_LETTERS.indexOf(line[index] ?? '0');
  let text = DIGITS[line.length];
  for (let at = 0; at < line.length; at += 2) text += DIGITS[valueAt(at) * 8 + valueAt(at + 1)];
  return text;
}

export function unpackMoves(text: string): string {
  const [length, ...pairs] = [...text].map((digit) => DIGITS.indexOf(digit));
  const letters = pairs.map((pair) => MOVE_LETTERS[pair >> 3] + MOVE_LETTERS[pair & 7]);
  return letters.join('').slice(0, length);
}
