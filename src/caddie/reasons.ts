// What separates the caddie's line from another.
import { rankOf, type Card } from '../engine/cards.js';
import type { Column } from '../engine/position.js';
import { ranksOn } from '../engine/rules.js';
import { longestLine } from './lines.js';
import { countRanks, sum, type Sight } from './sight.js';
import { meanGainOf, outcomesOf } from './suppositions.js';

export type Reason =
  /** No other move is legal. */
  | { kind: 'only-move' }
  /** The line takes every card left. */
  | { kind: 'clears' }
  /** The other line flips at once, and so takes nothing. */
  | { kind: 'wasted' }
  /** The other line takes fewer cards. */
  | { kind: 'longer' }
  /** The other line spends `card`, which leads to the cards of `rank` that both leave. */
  | { kind: 'bridge'; card: Card; rank: number }
  /** The line takes `card`, which the other leaves with few cards that lead to it. */
  | { kind: 'stranded'; card: Card }
  /** After the line, the next flip or two take more cards. */
  | { kind: 'setup' }
  /** The line takes more from the first of `columns`, and the other from the second, a shorter one. */
  | { kind: 'taller'; columns: Column[] }
  /** The line leaves more different ranks free. */
  | { kind: 'variety' }
  /** The caddie cannot tell its line from the other. */
  | { kind: 'tie' }
  /** The line is better, but no count shows why. */
  | { kind: 'long-run' };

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

const scarcity: Comparison = (mine, theirs) =>
  mine.stock.flatMap((_, rank): Finding[] => {
    const [[left, kept], [count, hosts]] = [supplyOf(mine, rank), supplyOf(theirs, rank)];
    const worth = PER_STRAIN * (count ** 2 / (hosts + 1) - left ** 2 / (kept + 1));
    const taken = onlyOn(theirs, mine).find((card) => rankOf(card) === rank);
    if (left < count) return hosts > FEW ? [] : [[{ kind: 'stranded', card: taken! }, worth]];
    const card = onlyOn(mine, theirs).find((one) => ranksOn(mine.rule, rankOf(one)).includes(rank));
    return card && left === count ? [[{ kind: 'bridge', card, rank }, worth]] : [];
  });

const freeRanks = ({ columns }: Sight): number =>
  new Set(columns.flatMap((cards) => cards.slice(-1)).map(rankOf)).size;

/** Two measures of the chain that a flip gives. */
const cardsTaken = (length: number): number => length;
const anyTaken = Math.sign;

const nextFlip: Comparison = (mine, theirs) => {
  const { rule, stock } = mine;
  const [counts, others] = [mine, theirs].map(({ columns }) =>
    stock.map((cards, rank) => cards && longestLine(rule, columns, rank).length),
  );
  const meanGain = (measure: typeof cardsTaken): number =>
    sum(stock.map((n, rank) => n * (measure(counts[rank]) - measure(others[rank])))) / sum(stock);
  return [
    [{ kind: 'setup' }, PER_CARD_NEXT * meanGain(cardsTaken)],
    [
      { kind: freeRanks(mine) > freeRanks(theirs) ? 'variety' : 'setup' },
      PER_CHANCE * meanGain(anyTaken),
    ],
  ];
};

const twoFlips: Comparison = (mine, theirs) => [
  [{ kind: 'setup' }, PER_CARD_NEXT * meanGainOf(outcomesOf(mine, theirs, 2))],
];

const digging: Comparison = (mine, theirs, { columns }) => {
  const heightOf = (column: number): number => columns[column].length;
  const dugBy = (one: Sight, other: Sight): Column[] =>
    ([...columns.keys()] as Column[])
      .filter((at) => one.columns[at].length < other.columns[at].length)
      .sort((a, b) => heightOf(a) - heightOf(b));
  const [tall, short] = [dugBy(mine, theirs).at(-1), dugBy(theirs, mine).at(0)];
  if (tall === undefined || short === undefined || heightOf(tall) <= heightOf(short)) return [];
  const unevenness = (sight: Sight): number => sum(sight.columns.map(({ length }) => length ** 2));
  const worth = PER_HEIGHT * (unevenness(theirs) - unevenness(mine));
  return [[{ kind: 'taller', columns: [tall, short] }, worth]];
};

/** Why `mine` is a better table to flip on than `theirs`. Lines lead to both from `before`. */
export function reasonFor(mine: Sight, theirs: Sight, before: Sight): Reason {
  const [count, other] = [mine, theirs].map((after) => onlyOn(before, after).length);
  if (!mine.columns.flat().length) return { kind: 'clears' };
  if (!other) return { kind: 'wasted' };
  if (count > other) return { kind: 'longer' };
  const weightiest = (...comparisons: Comparison[]): Reason | undefined =>
    comparisons
      .flatMap((compare) => compare(mine, theirs, before))
      .filter(([, worth]) => worth >= LEAST_WORTH)
      .sort((a, b) => b[1] - a[1])[0]?.[0];
  // Two flips ahead are more work to count, for the player too.
  return weightiest(scarcity, nextFlip, digging) ?? weightiest(twoFlips) ?? { kind: 'long-run' };
}
