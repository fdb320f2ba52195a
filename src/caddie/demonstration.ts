// An explanation as something to watch: two ways to play, and what to look at where each ends.
import { rankOf, type Card } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { ranksOn } from '../engine/rules.js';
import type { Explanation } from './explain.js';
import { cardsOf, longestMoves, sightAfter } from './lines.js';
import type { Reason } from './reasons.js';
import type { Sight } from './sight.js';
import { exampleFor } from './suppositions.js';

/** What the two endings show. All that it names is in them, or is drawn beside them. */
export type Point =
  /** The ways differ in how many cards they take, after the supposed flips if it is `setup`. */
  | { kind: 'clears' | 'wasted' | 'longer' | 'setup' }
  /** The caddie saves `card`, which leads to the `targets`. The other way leaves as many of their rank. */
  | { kind: 'bridge'; card: Card; targets: Card[] }
  /** The other way leaves `card`, which only `hosts` on the table and these ranks lead to. */
  | { kind: 'stranded'; card: Card; hosts: Card[]; inStock: number[] }
  /** The caddie leaves two columns more even. These are their cards, at the end of each way. */
  | { kind: 'taller'; pairs: Card[][][] }
  | { kind: 'variety' }
  /** The ways are as good as each other, and take the `same` cards if nothing but their order differs. */
  | { kind: 'tie' | 'same' }
  | { kind: 'long-run' };

export interface Way {
  /** Each flip is the next of those supposed. */
  moves: Move[];
  /** The card that each move takes, or the rank that it is supposed to flip. */
  steps: (Card | number)[];
  /** The cards that decide the matter, on the table or among those taken. */
  lit: Card[];
}

export interface Demonstration {
  point: Point;
  /** The caddie's, and then the other. */
  ways: Way[];
}

/** The cards that must be taken before this one can be. */
function covering({ columns }: Sight, card: Card): Card[] {
  const column = columns.find((cards) => cards.includes(card))!;
  return column.slice(column.indexOf(card) + 1);
}

/** Undefined where it takes some flips to show the reason. */
function pointOf(reason: Reason, mine: Sight, theirs: Sight): Point | undefined {
  const { rule, stock } = mine;
  switch (reason.kind) {
    case 'bridge': {
      const { card, rank } = reason;
      const targets = mine.columns.flat().filter((other) => rankOf(other) === rank);
      const isUseful = targets.some((target) => !covering(mine, card).includes(target));
      // A lone target is named, so both endings must show it.
      const isInSight = targets.length > 1 || theirs.columns.flat().includes(targets[0]);
      return isUseful && isInSight ? { kind: 'bridge', card, targets } : undefined;
    }
    case 'stranded': {
      const { card } = reason;
      const leads = (rank: number): boolean => ranksOn(rule, rank).includes(rankOf(card));
      const hosts = theirs.columns
        .flat()
        .filter((host) => leads(rankOf(host)) && !covering(theirs, host).includes(card));
      const inStock = stock.flatMap((n, rank) => Array<number>(leads(rank) ? n : 0).fill(rank));
      return { kind: 'stranded', card, hosts, inStock };
    }
    case 'taller': {
      const inOrder = [...reason.columns].sort();
      const pairs = [mine, theirs].map(({ columns }) => inOrder.map((at) => columns[at]));
      const [gap, otherGap] = pairs.map(([a, b]) => Math.abs(a.length - b.length));
      return gap < otherGap ? { kind: 'taller', pairs } : undefined;
    }
    case 'tie':
      return { kind: mine.columns.join() === theirs.columns.join() ? 'same' : 'tie' };
    case 'setup':
    case 'long-run':
    case 'only-move':
      return undefined;
    default:
      return reason;
  }
}

function litBy(point: Point, { columns }: Sight, way: number): Card[] {
  switch (point.kind) {
    case 'bridge':
      return [
        point.card,
        ...columns.flat().filter((card) => rankOf(card) === rankOf(point.targets[0])),
      ];
    case 'stranded':
      return [point.card, ...(way ? point.hosts : [])];
    case 'taller':
      return point.pairs[way].flat();
    case 'variety':
      return columns
        .flatMap((cards) => cards.slice(-1))
        .filter((card, at, free) => free.map(rankOf).indexOf(rankOf(card)) === at);
    default:
      return [];
  }
}

/** A line, and then the most that the supposed flips allow. No flip follows a clear. */
function playOut(sight: Sight, line: Column[], supposed: number[]): Omit<Way, 'lit'> {
  const moves = [...line, ...longestMoves(sight.rule, sightAfter(sight, line).columns, supposed)];
  const takes = moves.filter((move) => move !== 'flip');
  const [cards, ranks] = [cardsOf(sight.columns, takes), [...supposed]];
  if (takes.length === sight.columns.flat().length) while (moves.at(-1) === 'flip') moves.pop();
  return { moves, steps: moves.map((move) => (move === 'flip' ? ranks : cards).shift()!) };
}

/** The explanation must have an `other` line. Given only a sight, this cannot show the stock's order. */
export function demonstrate(sight: Sight, { line, other, reason }: Explanation): Demonstration {
  const lines = [line, other!];
  const endings = lines.map((takes) => sightAfter(sight, takes));
  const plain = pointOf(reason, endings[0], endings[1]);
  const supposed = plain ? undefined : exampleFor(endings[0], endings[1], reason.kind === 'setup');
  const point = plain ?? { kind: supposed ? 'setup' : 'long-run' };
  const ways = lines.map((takes, at) => ({
    ...playOut(sight, takes, supposed ?? []),
    lit: litBy(point, endings[at], at),
  }));
  return { point, ways };
}
