// What separates the caddie's line from another. Each number is a count of cards.
import { rankOf, type Card } from '../engine/cards.js';
import { ranksOn } from '../engine/rules.js';
import { longestLine } from './lines.js';
import { countRanks, sum, type Sight } from './sight.js';

export type Reason =
  /** No other move is legal. */
  | { kind: 'only-move' }
  /** The line takes every card left. */
  | { kind: 'clears' }
  /** The other line flips at once, and so takes nothing on `card`, the waste. */
  | { kind: 'wasted'; card: Card }
  /** The other line takes only `other` cards. */
  | { kind: 'longer'; other: number }
  /** The other line spends `card`, which leads to the `count` cards of `rank` that both leave. */
  | { kind: 'bridge'; card: Card; rank: number; count: number }
  /** The line takes `card`, which the other leaves with only `count` cards that lead to it. */
  | { kind: 'stranded'; card: Card; count: number }
  /** The same, where there are none. */
  | { kind: 'last-chance'; card: Card }
  /** The same, where the rule lets only one `rank` lead to it. */
  | { kind: 'one-way'; card: Card; rank: number }
  /** After the line a flipped `rank` takes `count` cards, and after the other only `other`. */
  | { kind: 'follow-up'; rank: number; count: number; other: number }
  /** The same for a flipped `rank` and then a `second`, in all. */
  | { kind: 'two-flips'; rank: number; second: number; count: number; other: number }
  /** The line takes more from a column of `count` cards, and the other from one of `other`. */
  | { kind: 'taller'; count: number; other: number }
  /** The line leaves `count` different ranks free, and the other only `other`. */
  | { kind: 'variety'; count: number; other: number }
  /** The caddie cannot tell its line from the other chain, or from a flip. */
  | { kind: 'tie' | 'tie-flip' }
  /** The line is better, but no count shows why. */
  | { kind: 'close' };

/** A fact that favours the first table, and roughly the strokes that such a fact is worth. */
type Finding = [reason: Reason, worth: number];
type Comparison = (mine: Sight, theirs: Sight, before: Sight) => Finding[];

// Strokes for one unit of each measure below, from a regression on the caddie's own figures. They
// only choose which true fact is told.
const PER_STRAIN = 0.9;
const PER_CARD_NEXT = 0.55;
const PER_HEIGHT = 0.05;
const PER_CHANCE = 0.9;
/** A fact that is worth less is more likely a coincidence than a cause. */
const LEAST_WORTH = 0.04;

/** Of the eight cards that lead to most ranks. */
const FEW = 4;

/** How many cards of a rank are on the table, and how many cards in play they can be taken on. */
function supplyOf({ rule, columns, stock }: Sight, rank: number): [waiting: number, hosts: number] {
  const table = countRanks(columns.flat());
  const hosts = table.map((n, host) => (ranksOn(rule, host).includes(rank) ? n + stock[host] : 0));
  return [table[rank], sum(hosts)];
}

const onlyOn = (one: Sight, other: Sight): Card[] =>
  one.columns.flatMap((cards, column) => cards.slice(other.columns[column].length));

function strandingOf({ rule, stock }: Sight, card: Card, count: number): Reason {
  if (!count) return { kind: 'last-chance', card };
  const ranks = [...stock.keys()].filter((host) => ranksOn(rule, host).includes(rankOf(card)));
  return ranks.length > 1
    ? { kind: 'stranded', card, count }
    : { kind: 'one-way', card, rank: ranks[0] };
}

const scarcity: Comparison = (mine, theirs) =>
  mine.stock.flatMap((_, rank): Finding[] => {
    const [[left, kept], [count, hosts]] = [supplyOf(mine, rank), supplyOf(theirs, rank)];
    const worth = PER_STRAIN * (count ** 2 / (hosts + 1) - left ** 2 / (kept + 1));
    const taken = onlyOn(theirs, mine).find((card) => rankOf(card) === rank);
    if (left < count) return hosts > FEW ? [] : [[strandingOf(mine, taken!, hosts), worth]];
    const card = onlyOn(mine, theirs).find((one) => ranksOn(mine.rule, rankOf(one)).includes(rank));
    return card && left === count ? [[{ kind: 'bridge', card, rank, count }, worth]] : [];
  });

const freeRanks = ({ columns }: Sight): number =>
  new Set(columns.flatMap((cards) => cards.slice(-1)).map(rankOf)).size;

/** Two measures of the chain that a flip gives. */
const cardsTaken = (length: number): number => length;
const anyTaken = Math.sign;

/** One rank is the example, but it is told only if the whole stock bears it out. */
const nextFlip: Comparison = (mine, theirs) => {
  const { rule, stock } = mine;
  const [counts, others] = [mine, theirs].map(({ columns }) =>
    stock.map((cards, rank) => cards && longestLine(rule, columns, rank).length),
  );
  const meanGain = (measure: typeof cardsTaken): number =>
    sum(stock.map((n, rank) => n * (measure(counts[rank]) - measure(others[rank])))) / sum(stock);
  const example = (measure: typeof cardsTaken): Reason => {
    const gains = counts.map((count, rank) => measure(count) - measure(others[rank]));
    const rank = gains.indexOf(Math.max(...gains));
    return { kind: 'follow-up', rank, count: counts[rank], other: others[rank] };
  };
  const [count, other] = [freeRanks(mine), freeRanks(theirs)];
  return [
    [example(cardsTaken), PER_CARD_NEXT * meanGain(cardsTaken)],
    [
      count > other ? { kind: 'variety', count, other } : example(anyTaken),
      PER_CHANCE * meanGain(anyTaken),
    ],
  ];
};

const twoFlips: Comparison = (mine, theirs) => {
  const { rule, stock } = mine;
  const outcomes = stock.flatMap((firsts, rank) =>
    stock.flatMap((seconds, second) => {
      const ways = firsts * (seconds - Number(second === rank));
      if (!ways) return [];
      const [count, other] = [mine, theirs].map(
        ({ columns }) => longestLine(rule, columns, rank, second).length,
      );
      const reason: Reason = { kind: 'two-flips', rank, second, count, other };
      return { reason, ways, gain: count - other };
    }),
  );
  const mean =
    sum(outcomes.map(({ ways, gain }) => ways * gain)) / sum(outcomes.map(({ ways }) => ways));
  const [example] = outcomes.sort((a, b) => b.gain - a.gain);
  return example ? [[example.reason, PER_CARD_NEXT * mean]] : [];
};

const digging: Comparison = (mine, theirs, { columns }) => {
  const dugBy = (one: Sight, other: Sight): number[] =>
    columns
      .filter((_, at) => one.columns[at].length < other.columns[at].length)
      .map(({ length }) => length);
  const [count, other] = [Math.max(...dugBy(mine, theirs)), Math.min(...dugBy(theirs, mine))];
  const unevenness = (sight: Sight): number => sum(sight.columns.map(({ length }) => length ** 2));
  const worth = PER_HEIGHT * (unevenness(theirs) - unevenness(mine));
  return count > other ? [[{ kind: 'taller', count, other }, worth]] : [];
};

/** Why `mine` is a better table to flip on than `theirs`. Lines lead to both from `before`. */
export function reasonFor(mine: Sight, theirs: Sight, before: Sight): Reason {
  const [count, other] = [mine, theirs].map((after) => onlyOn(before, after).length);
  if (!other) return { kind: 'wasted', card: before.waste };
  if (count > other) return { kind: 'longer', other };
  const weightiest = (...comparisons: Comparison[]): Reason | undefined =>
    comparisons
      .flatMap((compare) => compare(mine, theirs, before))
      .filter(([, worth]) => worth >= LEAST_WORTH)
      .sort((a, b) => b[1] - a[1])[0]?.[0];
  // Two flips ahead are more work to count, for the player too.
  return weightiest(scarcity, nextFlip, digging) ?? weightiest(twoFlips) ?? { kind: 'close' };
}
