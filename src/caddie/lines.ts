// A line is the takes that a player makes before the next flip. Flipping at once is the empty line.
import { rankOf, type Card } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { ranksOn, type Rule } from '../engine/rules.js';
import type { Task } from '../solver/task.js';
import type { Advice, Weigh } from './advice.js';
import type { Sight } from './sight.js';

/** The advice for a position, and then for each that following it leads to, up to the next flip. */
export type Plan = Advice[];

/** The line that these moves begin with. */
export function lineOf(moves: readonly Move[]): Column[] {
  const flip = moves.indexOf('flip');
  return moves.slice(0, flip < 0 ? undefined : flip) as Column[];
}

/** A plan that stops short goes on as its last advice expects. */
export const plannedLine = (plan: Plan): Column[] => [
  ...plan.slice(0, -1).map(({ choices }) => choices[0].move as Column),
  ...plan.at(-1)!.choices[0].chain,
];

/** The cards that a line takes, in order. */
export function cardsOf(columns: Card[][], line: Column[]): Card[] {
  const left = columns.map((cards) => [...cards]);
  return line.map((column) => left[column].pop()!);
}

export function sightAfter(sight: Sight, line: Column[]): Sight {
  const taken = cardsOf(sight.columns, line);
  const columns = sight.columns.map((cards) => cards.filter((card) => !taken.includes(card)));
  return { ...sight, columns, waste: taken.at(-1) ?? sight.waste };
}

/** The moves that take most cards, on a waste of rank `first` and then on each of the `flips`. */
export function longestMoves(
  rule: Rule,
  columns: Card[][],
  flips: number[],
  first?: number,
): Move[] {
  const left = columns.map((cards) => cards.map(rankOf));
  function longestOn(waste: number | undefined, flipped: number): Move[] {
    const fitting = waste === undefined ? [] : ranksOn(rule, waste);
    let longest: Move[] =
      flipped < flips.length ? ['flip', ...longestOn(flips[flipped], flipped + 1)] : [];
    left.forEach((ranks, column) => {
      if (!ranks.length || !fitting.includes(ranks[ranks.length - 1])) return;
      const taken = ranks.pop()!;
      const rest = longestOn(taken, flipped);
      ranks.push(taken);
      if (rest.length >= longest.length) longest = [column as Column, ...rest];
    });
    return longest;
  }
  return longestOn(first, 0);
}

/** The most takes on a card of this rank. */
export const longestLine = (rule: Rule, columns: Card[][], rank: number): Column[] =>
  longestMoves(rule, columns, [], rank) as Column[];

/** The most takes that can follow a line. */
export function longestAfter(sight: Sight, line: Column[]): Column[] {
  const { rule, columns, waste } = sightAfter(sight, line);
  return longestLine(rule, columns, rankOf(waste));
}

/** Whether two lines take the same cards, in any order. */
export const takeSame = (line: Column[], other: Column[]): boolean =>
  [...line].sort().join() === [...other].sort().join();

/**
 * A choice's own `chain` is only what one search expects, and a closer look from the next position
 * may differ. A plan asks again at each take, so it is what the caddie will really say.
 */
export function* planFor(sight: Sight, advice: Advice, weigh: Weigh): Task<Plan> {
  const { move } = advice.choices[0];
  if (move === 'flip') return [advice];
  const next = sightAfter(sight, [move]);
  if (!longestAfter(sight, [move]).length) return [advice];
  return [advice, ...(yield* planFor(next, yield* weigh(next), weigh))];
}
