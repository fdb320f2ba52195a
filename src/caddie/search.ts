import { rankOf } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { createTables, factOf, lowestOf } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { createChains } from './chains.js';
import { EXACT, type Effort } from './effort.js';
import { createExpectation } from './expectation.js';
import { createGuesses } from './guesses.js';
import { sum, type Sight } from './sight.js';

/** A legal move, its expected strokes, and the best takes up to the next flip. */
export interface Line {
  move: Move;
  strokes: number;
  chain: Column[];
}

/** A line for each legal move. What an earlier search left behind only ever saves time. */
export type Search = (sight: Sight, effort: Effort) => Task<Line[]>;

/** The chain that the player is about to choose matters most, so more of those are searched. */
const EXTRA_MARGIN = 0.3;

/** A guess and a sampled search go wrong in different ways, so a mix is closer than either. */
const SHARE_OF_GUESS = 0.3;

/** The search skips some chains that are in fact the best, which costs it this much a flip. */
const GLOOM_PER_FLIP = 0.012;

/** Stops that a first look puts within this many strokes of the best are given a closer one. */
const CLOSE = 0.35;

/** A legal move, and the stops that it may lead to, those with the fewest cards first. */
interface Branch {
  move: Move;
  stops: number[];
}

/** The expected strokes at some stops. */
type Values = Map<number, number>;

const bestStopOf = ({ stops }: Branch, values: Values): number =>
  stops.reduce((best, stop) => (values.get(stop)! < values.get(best)! ? stop : best));

/** Whether takes alone can lead from one sight's table to the other's. */
const isOnSameFlip = (earlier: Sight, later: Sight): boolean =>
  earlier.rule === later.rule &&
  earlier.stock.every((count, rank) => count === later.stock[rank]) &&
  later.columns.every((cards, column) =>
    cards.every((card, row) => card === earlier.columns[column][row]),
  );

/** Allocates the caddie's memory, and returns a search that needs it all to itself. */
export function createSearch(): Search {
  const tables = createTables();
  const chains = createChains(tables);
  const guesses = createGuesses(tables);
  const expectation = createExpectation(tables, chains, guesses);
  const { strides, sizes } = tables;
  let loaded: { sight: Sight; effort: Effort } | undefined;

  /** The work done for the first move after a flip serves for the rest of its chain. */
  function* load(sight: Sight, effort: Effort): Task<void> {
    if (loaded?.effort === effort && isOnSameFlip(loaded.sight, sight)) return;
    loaded = undefined;
    // The first search of all has just allocated memory, and loads with code not yet compiled.
    yield;
    tables.load(sight);
    expectation.forget();
    yield;
    if (effort !== EXACT) yield* guesses.fill(sight);
    // The columns may be a caller's own arrays, which it is free to change.
    loaded = { sight: { ...sight, columns: sight.columns.map((cards) => [...cards]) }, effort };
  }

  function branchesOf(table: number, { waste, stock }: Sight, effort: Effort): Branch[] {
    const branches: Branch[] = [];
    expectation.begin(stock, effort);
    for (let takes = tables.fitting(table, rankOf(waste)); takes; takes &= takes - 1) {
      const move = lowestOf(takes) as Column;
      chains.addStops(table - strides[move], tables.fittingAfter(table, move));
      if (effort !== EXACT) expectation.keepLikely(0, sum(stock), effort.margin + EXTRA_MARGIN);
      const stops = chains.stops.splice(0).sort((a, b) => factOf(sizes, a) - factOf(sizes, b));
      branches.push({ move, stops });
    }
    return table && sum(stock) ? [...branches, { move: 'flip', stops: [table] }] : branches;
  }

  function* valuesAt(stops: number[], { stock }: Sight, effort: Effort): Task<Values> {
    const flips = sum(stock);
    const values: Values = new Map();
    expectation.begin(stock, effort);
    for (const stop of new Set(stops)) {
      let strokes = yield* expectation.valueOf(stop);
      if (stop && effort !== EXACT) {
        strokes += SHARE_OF_GUESS * (guesses.guess(stop, flips) - strokes) - GLOOM_PER_FLIP * flips;
      }
      values.set(stop, strokes);
    }
    return values;
  }

  /** Settles a close call between moves. Most positions have none, and so cost no more. */
  function* lookCloser(
    branches: Branch[],
    values: Values,
    sight: Sight,
    effort: Effort,
  ): Task<void> {
    const bestStops = [...new Set(branches.map((branch) => bestStopOf(branch, values)))];
    const best = Math.min(...bestStops.map((stop) => values.get(stop)!));
    const isClose = (stop: number): boolean => values.get(stop)! <= best + CLOSE;
    if (bestStops.filter(isClose).length < 2) return;
    const close = [...values.keys()].filter(isClose);
    const closer = yield* valuesAt(close, sight, effort);
    // One look errs much alike for every stop. So these keep their mean, to compare with the rest.
    const shift = sum(close.map((stop) => values.get(stop)! - closer.get(stop)!)) / close.length;
    closer.forEach((strokes, stop) => values.set(stop, strokes + shift));
  }

  return function* (sight, effort) {
    yield* load(sight, effort);
    const table = sum(sight.columns.map((cards, column) => cards.length * strides[column]));
    const branches = branchesOf(table, sight, effort);
    const allStops = branches.flatMap(({ stops }) => stops);
    const values = yield* valuesAt(allStops, sight, effort);
    if (effort.closer) yield* lookCloser(branches, values, sight, effort.closer);
    return branches.map((branch) => {
      const { move } = branch;
      const stop = bestStopOf(branch, values);
      // An estimate must not beat a clear on the next flip, or be worse than taking nothing more.
      const least = (stop ? 1 : 0) - sum(sight.stock);
      const strokes = Math.min(Math.max(values.get(stop)!, least), factOf(sizes, stop));
      return { move, strokes, chain: move === 'flip' ? [] : chains.chainTo(table, move, stop) };
    });
  };
}
