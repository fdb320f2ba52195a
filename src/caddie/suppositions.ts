// Flips to suppose, as an example of how one table does better than another. They are chosen from
// the ranks that the stock holds, which any player can count, and never from its order.
import { longestMoves } from './lines.js';
import { sum, type Sight } from './sight.js';

/** The ranks of the next few flips. */
interface Supposition {
  ranks: number[];
  /** In how many ways the stock can give them. */
  ways: number;
}

interface Outcome extends Supposition {
  /** How many moves the first table then gives, the flips included. */
  length: number;
  /** How many more cards can then be taken from the first table than from the second. */
  gain: number;
}

const suppositionsOf = (stock: readonly number[], flips: number): Supposition[] =>
  flips
    ? suppositionsOf(stock, flips - 1).flatMap(({ ranks, ways }) =>
        stock.flatMap((cards, rank) => {
          const left = cards - ranks.filter((flipped) => flipped === rank).length;
          return left ? { ranks: [...ranks, rank], ways: ways * left } : [];
        }),
      )
    : [{ ranks: [], ways: 1 }];

/** All that so many flips may bring. */
export const outcomesOf = (mine: Sight, theirs: Sight, flips: number): Outcome[] =>
  suppositionsOf(mine.stock, flips).map(({ ranks, ways }) => {
    const [length, other] = [mine, theirs].map(
      ({ rule, columns }) => longestMoves(rule, columns, ranks).length,
    );
    return { ranks, ways, length, gain: length - other };
  });

const meanOf = (outcomes: Outcome[], measure: 'gain' | 'length'): number =>
  sum(outcomes.map((one) => one.ways * one[measure])) / sum(outcomes.map(({ ways }) => ways));

export const meanGainOf = (outcomes: Outcome[]): number => meanOf(outcomes, 'gain');

export interface Example {
  ranks: number[];
  /** The cards that so many flips take from each table, on average over the whole stock. */
  means: number[];
}

/** More are too many to follow, and to count between a press and its answer. */
const MOST_FLIPS = 2;

const isBorneOut = (outcomes: Outcome[]): boolean =>
  meanGainOf(outcomes) > 0 || sum(outcomes.map(({ ways, gain }) => ways * Math.sign(gain))) > 0;

/**
 * The fewest flips after which `mine` has fewer cards left than `theirs`. Of those it prefers one
 * that is likely, plain and short. Unless the next flips are known to favour `mine`, an example is
 * given only if the whole stock bears it out.
 */
export function exampleFor(mine: Sight, theirs: Sight, isFavoured: boolean): Example | undefined {
  const behind = mine.columns.flat().length - theirs.columns.flat().length;
  const worth = ({ ways, gain, length }: Outcome): number =>
    (ways * (gain - behind)) / Math.sqrt(length);
  for (let flips = 1; flips <= Math.min(MOST_FLIPS, sum(mine.stock)); flips++) {
    const outcomes = outcomesOf(mine, theirs, flips);
    const [example] = outcomes.sort((a, b) => worth(b) - worth(a));
    const isFair = isBorneOut(outcomes) || (isFavoured && flips === MOST_FLIPS);
    if (isFair && worth(example) > 0) {
      const mean = meanOf(outcomes, 'length') - flips;
      return { ranks: example.ranks, means: [mean, mean - meanGainOf(outcomes)] };
    }
  }
}
