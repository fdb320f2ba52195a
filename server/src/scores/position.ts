// The rule that ranks players, as figures that a database can sort.
import { daysBetween } from '../../../src/shared/dates.js';
import type { Position, Score, Span } from '../database/schema.js';

export type Result = Pick<Score, 'id' | 'date' | 'strokes'>;

/** More than the strokes of any season can differ by, so that one more day always ranks first. */
const WORTH_OF_A_DAY = 100_000;

/** Strokes run from -16 to 35. With this added, each is two digits and lower than a missed day. */
const OFFSET = 30;
const MISSED = 99;

/** Each day's strokes from the last day back. Digits sort alike under every collation. */
function countbackOf({ from, to }: Span, results: Result[]): string {
  const days = Array<number>(daysBetween(from, to) + 1).fill(MISSED);
  for (const { date, strokes } of results) days[daysBetween(date, to)] = strokes + OFFSET;
  return days.join('');
}

/** `results` are one player's in the span, and there is at least one. */
export function positionOf(
  span: Span,
  results: Result[],
): Omit<Position, 'rankingId' | 'playerId'> {
  const best = results
    .map(({ strokes }) => strokes)
    .sort((a, b) => a - b)
    .slice(0, span.counted);
  const strokes = best.reduce((sum, each) => sum + each);
  return {
    days: best.length,
    strokes,
    merit: strokes - best.length * WORTH_OF_A_DAY,
    countback: span.hasCountback ? countbackOf(span, results) : '',
    firstScoreId: Math.min(...results.map(({ id }) => id)),
  };
}
