import { rankOf, type Card } from '../engine/cards.js';
import type { Move } from '../engine/position.js';
import { ranksOn, type Rule } from '../engine/rules.js';
import type { Advice, Choice } from './advice.js';
import { countRanks, sum, type Sight } from './sight.js';

/** Why the best move is best, as data for a screen to word. The rival is the move that it beats. */
export type Reason =
  /** No other move is legal. */
  | { kind: 'only-move' }
  /** It starts a chain that takes every card left, `length` of them. */
  | { kind: 'clears'; length: number }
  /** The caddie cannot tell these moves apart. There are two or more, the best first. */
  | { kind: 'level'; moves: Move[] }
  /** It starts a chain of `length`, two or more, which is longer than the rival's. */
  | { kind: 'chain'; length: number }
  /** The rival spends `card`. Too few are then left to play the table's `count` cards of `rank` on. */
  | { kind: 'keep'; card: Card; rank: number; count: number }
  /** It takes the same ranks as the rival, `length` of them, starting from a taller column. */
  | { kind: 'taller-column'; length: number }
  /** It uncovers `card`, which plays on `outs` of the stock's cards: more than the rival's does. */
  | { kind: 'uncovers'; card: Card; outs: number }
  /** After its chain, `outs` of the stock's `of` cards give a take: more than after the rival's. */
  | { kind: 'more-outs'; outs: number; of: number }
  /** After its chain, a flip's longest chain is `mean` cards on average, against the rival's `other`. */
  | { kind: 'sets-up'; mean: number; other: number }
  /** Its chain takes `card`, which goes on only `hosts` cards still in play: fewer than the rival's do. */
  | { kind: 'hard-card'; card: Card; hosts: number }
  /** Its chain is as long as the rival's, and leaves the columns more even. */
  | { kind: 'digs' }
  /** It is a flip, and taking `card` first would give up `by` strokes. */
  | { kind: 'flip-first'; card: Card; by: number }
  /** It is a take, and flipping past it would give up `by` strokes. */
  | { kind: 'take-first'; by: number }
  /** Nothing simple explains it, but the rival scores `by` strokes more on average. */
  | { kind: 'on-average'; by: number };

/** A choice, played up to its next flip. */
interface Outcome extends Choice {
  taken: Card[];
  columns: Card[][];
}

type Explanation = (sight: Sight, best: Outcome, rival: Outcome) => Reason | undefined;

function outcomeOf(sight: Sight, choice: Choice): Outcome {
  const columns = sight.columns.map((cards) => [...cards]);
  return { ...choice, columns, taken: choice.chain.map((column) => columns[column].pop()!) };
}

/** How many of the counted cards would let one of `ranks` be taken. */
const hostsOf = ({ rule }: Sight, counts: readonly number[], ranks: number[]): number =>
  sum(counts.filter((_, host) => ranksOn(rule, host).some((rank) => ranks.includes(rank))));

const outsOf = (sight: Sight, cards: Card[]): number =>
  hostsOf(sight, sight.stock, cards.map(rankOf));

/** How many cards a rank can be taken on, in the stock and on a table with these counts. */
const hostsInPlay = (sight: Sight, table: number[], rank: number): number =>
  hostsOf(sight, table, [rank]) + hostsOf(sight, sight.stock, [rank]);

const longerChain: Explanation = (_, { chain: { length } }, rival) =>
  length > Math.max(rival.chain.length, 1) ? { kind: 'chain', length } : undefined;

const tallerColumn: Explanation = ({ columns }, best, rival) => {
  const ranksOf = ({ taken }: Outcome): string => taken.map(rankOf).join();
  return ranksOf(best) === ranksOf(rival) &&
    columns[best.chain[0]].length > columns[rival.chain[0]].length
    ? { kind: 'taller-column', length: best.chain.length }
    : undefined;
};

const keptHost: Explanation = (sight, best, rival) => {
  const [now, kept, left] = [sight, best, rival].map(({ columns }) => countRanks(columns.flat()));
  for (const card of rival.taken.filter((taken) => !best.taken.includes(taken))) {
    const rank = ranksOn(sight.rule, rankOf(card)).find((needy) => {
      const hosts = hostsInPlay(sight, left, needy);
      const isWaiting = now[needy] > 0 && left[needy] === now[needy];
      return isWaiting && hosts < now[needy] && hosts < hostsInPlay(sight, kept, needy);
    });
    if (rank !== undefined) return { kind: 'keep', card, rank, count: now[rank] };
  }
};

const betterUncovered: Explanation = (sight, best, rival) => {
  if (best.move === 'flip' || rival.move === 'flip') return;
  const [mine, theirs] = [best.move, rival.move].map((move) => sight.columns[move].slice(-2, -1));
  const outs = outsOf(sight, mine);
  const isLeftFree = best.columns[best.move].at(-1) === mine[0];
  if (isLeftFree && outs > outsOf(sight, theirs)) return { kind: 'uncovers', card: mine[0], outs };
};

const moreOuts: Explanation = (sight, best, rival) => {
  const [outs, theirs] = [best, rival].map(({ columns }) =>
    outsOf(
      sight,
      columns.flatMap((cards) => cards.slice(-1)),
    ),
  );
  return outs > theirs ? { kind: 'more-outs', outs, of: sum(sight.stock) } : undefined;
};

/** Means that differ by less are not worth a sentence. */
const LEAST_GAIN = 0.15;

function longestChain(rule: Rule, columns: Card[][], waste: number): number {
  const lengths = columns.map((cards, column) => {
    const free = cards.at(-1);
    if (!free || !ranksOn(rule, waste).includes(rankOf(free))) return 0;
    const left = columns.map((other, index) => (index === column ? other.slice(0, -1) : other));
    return 1 + longestChain(rule, left, rankOf(free));
  });
  return Math.max(...lengths);
}

const betterSetUp: Explanation = ({ rule, stock }, best, rival) => {
  const [mean, other] = [best, rival].map(
    ({ columns }) =>
      sum(stock.map((cards, rank) => cards && cards * longestChain(rule, columns, rank))) /
      sum(stock),
  );
  return mean - other >= LEAST_GAIN ? { kind: 'sets-up', mean, other } : undefined;
};

const harderCard: Explanation = (sight, best, rival) => {
  const table = countRanks(sight.columns.flat());
  const hostsFor = (card: Card): number => hostsInPlay(sight, table, rankOf(card));
  const onlyIn = (one: Outcome, other: Outcome): Card[] =>
    one.taken.filter((card) => !other.taken.some((same) => rankOf(same) === rankOf(card)));
  const [card] = onlyIn(best, rival).sort((a, b) => hostsFor(a) - hostsFor(b));
  const theirs = onlyIn(rival, best).map(hostsFor);
  const isHarder = card && theirs.length > 0 && hostsFor(card) < Math.min(...theirs);
  return isHarder ? { kind: 'hard-card', card, hosts: hostsFor(card) } : undefined;
};

const deeperDig: Explanation = (_, best, rival) => {
  const [mine, theirs] = [best, rival].map(({ columns }) =>
    sum(columns.map(({ length }) => length ** 2)),
  );
  return best.chain.length === rival.chain.length && mine < theirs ? { kind: 'digs' } : undefined;
};

/** The plainest first. */
const EXPLANATIONS = [
  longerChain,
  tallerColumn,
  keptHost,
  betterUncovered,
  moreOuts,
  deeperDig,
  betterSetUp,
  harderCard,
];

/**
 * One reason for the best move, true of this sight: why it beats `contrastMove`, or else the next
 * best. The hole must not be over.
 */
export function reasonFor(sight: Sight, { choices }: Advice, contrastMove?: Move): Reason {
  const best = outcomeOf(sight, choices[0]);
  if (!best.columns.flat().length) return { kind: 'clears', length: best.chain.length };
  if (choices.length === 1) return { kind: 'only-move' };
  const other = choices.slice(1).find(({ move }) => move === contrastMove) ?? choices[1];
  const by = other.givesUp;
  if (!by) {
    const level = choices.filter(({ givesUp }) => !givesUp);
    return { kind: 'level', moves: level.map(({ move }) => move) };
  }
  const rival = outcomeOf(sight, other);
  for (const explain of EXPLANATIONS) {
    const reason = explain(sight, best, rival);
    if (reason) return reason;
  }
  if (best.move === 'flip') return { kind: 'flip-first', card: rival.taken[0], by };
  return { kind: rival.move === 'flip' ? 'take-first' : 'on-average', by };
}
