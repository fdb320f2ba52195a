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

export function unpackNumber(text: string, from = 0, to = text.length): number {
  let number = 0;
  for (let at = from; at < to; at++) number = number * 64 + DIGITS.indexOf(text[at]);
  return number;
}

/** The sign goes in the lowest bit. */
export const packSigned = (number: number): string =>
  packNumber(number < 0 ? -2 * number - 1 : 2 * number);

export function unpackSigned(text: string): number {
  const number = unpackNumber(text);
  return number % 2 ? -(number + 1) / 2 : number / 2;
}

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
