import { canonicalSeed, dealNumber } from '../../engine/seeds.js';

const LONGEST_TYPED = 64;

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode lays out each script's digits from 0 to 9, in runs that may follow one another. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (isDigit(first - 1)) first--;
  return (code - first) % 10;
}

/** A deal number as a player types it, in the digits of any script. Seeds themselves are frozen. */
export function readDealNumber(typed: string): number | undefined {
  if (typed.length > LONGEST_TYPED) return undefined;
  const latin = typed.replace(/\p{Nd}/gu, (digit) => `${valueOf(digit)}`).replace(/٬/g, ',');
  const seed = canonicalSeed(latin.replace(/\p{Cf}/gu, ''));
  return seed === `${dealNumber(seed)}` ? Number(seed) : undefined;
}
