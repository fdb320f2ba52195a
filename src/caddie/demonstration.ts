// An explanation as something to watch: two ways to play, and what to look at where each ends.
import { rankOf, type Card } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { ranksOn } from '../engine/rules.js';
import type { Explanation } from './explain.js';
import { cardsOf, longestAfter, longestMoves, sightAfter } from './lines.js';
import type { Reason } from './reasons.js';
import { sum, type Sight } from './sight.js';
import { exampleFor } from './suppositions.js';

/** What leads to some cards: `hosts` on the table at the end of each way, and ranks in the stock. */
interface Leads {
  hosts: Card[][];
  inStock: number[];
}

/** What the two endings show. All that it names is in them, or is drawn beside them. */
export type Point =
  /** The ways differ in how many cards they take. */
  | { kind: 'clears' | 'wasted' | 'longer' }
  /** So they do after the supposed flips. Of the stock's `total` cards, `alike` have the first's rank. */
  | { kind: 'setup'; means: number[]; alike: number; total: number }
  /** The caddie saves `card`, which leads to the `targets`. The other way leaves as many of their rank. */
  | ({ kind: 'bridge'; card: Card; targets: Card[] } & Leads)
  /** The other way leaves `card`, which few cards lead to. */
  | ({ kind: 'stranded'; card: Card } & Leads)
  /** The caddie leaves two columns more even. These are their cards, at the end of each way. */
  | { kind: 'taller'; pairs: Card[][][] }
  | { kind: 'variety' }
  /** The ways are as good as each other, and take the `same` cards if nothing but their order differs. */
  | { kind: 'tie' | 'same' }
  /** They are as good as each other, though one takes more cards now. */
  | { kind: 'catches-up' }
  | { kind: 'long-run' };

export interface Way {
  /** Each flip is the next of those supposed. */
  moves: Move[];
  /** The card that each move takes, or the rank that it is supposed to flip. */
  steps: (Card | number)[];
  /** The cards that decide the matter, on the table or among those taken. */
  lit: Card[];
  /** Whether its chain ends while a card still fits. */
  stopsEarly: boolean;
}

export interface Demonstration {
  point: Point;
  /** The caddie's, and then the other. */
  ways: Way[];
  /** How many more cards the other way takes before any flip. */
  behind: number;
}

/** The cards that must be taken before this one can be. */
function covering({ columns }: Sight, card: Card): Card[] {
  const column = columns.find((cards) => cards.includes(card))!;
  return column.slice(column.indexOf(card) + 1);
}

/** A card that lies under a target cannot lead to it. */
function leadsTo(rank: number, endings: Sight[], isTarget: (card: Card) => boolean): Leads {
  const [{ rule, stock }] = endings;
  const leads = (host: number): boolean => ranksOn(rule, host).includes(rank);
  const hosts = endings.map((ending) => {
    const cards = ending.columns.flat();
    const reaches = (host: Card): boolean =>
      cards.some((card) => isTarget(card) && !covering(ending, host).includes(card));
    return cards.filter((host) => leads(rankOf(host)) && reaches(host));
  });
  const inStock = stock.flatMap((n, host) => Array<number>(leads(host) ? n : 0).fill(host));
  return { hosts, inStock };
}

/** How many cards lead to the targets at the end of a way. */
export const countLeads = ({ hosts, inStock }: Leads, way: number): number =>
  hosts[way].length + inStock.length;

/** Undefined where it takes some flips to show the reason. */
function pointOf(reason: Reason, mine: Sight, theirs: Sight): Point | undefined {
  switch (reason.kind) {
    case 'bridge': {
      const { card, rank } = reason;
      const isTarget = (other: Card): boolean => rankOf(other) === rank;
      const targets = mine.columns.flat().filter(isTarget);
      const leads = leadsTo(rank, [mine, theirs], isTarget);
      const [kept, left] = leads.hosts;
      const isUseful = kept.includes(card) && kept.length > left.length;
      // A lone target is named, so both endings must show it.
      const isInSight = targets.length > 1 || theirs.columns.flat().includes(targets[0]);
      return isUseful && isInSight ? { kind: 'bridge', card, targets, ...leads } : undefined;
    }
    case 'stranded': {
      const { card } = reason;
      return { ...reason, ...leadsTo(rankOf(card), [mine, theirs], (other) => other === card) };
    }
    case 'taller': {
      const inOrder = [...reason.columns].sort();
      const pairs = [mine, theirs].map(({ columns }) => inOrder.map((at) => columns[at]));
      const [gap, otherGap] = pairs.map(([a, b]) => Math.abs(a.length - b.length));
      return gap < otherGap ? { kind: 'taller', pairs } : undefined;
    }
    case 'tie':
      if (mine.columns.flat().length !== theirs.columns.flat().length)
        return { kind: 'catches-up' };
      return { kind: mine.columns.join() === theirs.columns.join() ? 'same' : 'tie' };
    case 'setup':
    case 'long-run':
    case 'only-move':
      return undefined;
    default:
      return reason;
  }
}

/** The free cards of one table, in the columns where another table differs. */
const topsOf = (one: Sight, other: Sight): Card[] =>
  one.columns.flatMap((cards, at) =>
    cards.length === other.columns[at].length ? [] : cards.slice(-1),
  );

function litBy(point: Point, endings: Sight[], way: number): Card[] {
  const [own, other] = [endings[way], endings[1 - way]];
  const { columns } = own;
  switch (point.kind) {
    case 'bridge':
      return [
        point.card,
        ...columns.flat().filter((card) => rankOf(card) === rankOf(point.targets[0])),
        ...point.hosts[way].filter((host) => host !== point.card),
      ];
    case 'stranded':
      return [point.card, ...point.hosts[way]];
    case 'taller':
      return point.pairs[way].flat();
    case 'variety':
      return columns
        .flatMap((cards) => cards.slice(-1))
        .filter((card, at, free) => free.map(rankOf).indexOf(rankOf(card)) === at);
    case 'long-run':
      return topsOf(own, other).filter(
        (card) => !topsOf(other, own).map(rankOf).includes(rankOf(card)),
      );
    default:
      return [];
  }
}

/** A line, and then the most that the supposed flips allow. No flip follows a clear. */
function playOut(sight: Sight, line: Column[], supposed: number[]): Pick<Way, 'moves' | 'steps'> {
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
  // Where plenty of other cards lead to the targets, an example shows better what saving one gains.
  const isWeak = plain?.kind === 'bridge' && countLeads(plain, 1) > plain.targets.length + 1;
  const example =
    plain && !isWeak ? undefined : exampleFor(endings[0], endings[1], reason.kind === 'setup');
  const point: Point = example
    ? {
        kind: 'setup',
        means: example.means,
        alike: sight.stock[example.ranks[0]],
        total: sum(sight.stock),
      }
    : (plain ?? { kind: 'long-run' });
  const ways = lines.map((takes, at) => ({
    ...playOut(sight, takes, example?.ranks ?? []),
    lit: litBy(point, endings, at),
    stopsEarly: takes.length > 0 && longestAfter(sight, takes).length > 0,
  }));
  return { point, ways, behind: other!.length - line.length };
}
