import { rankOf, type Card } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { createTables, factOf, lowestOf } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { createChains } from './chains.js';
import { EXACT, guessedAt, type Effort, type Look } from './effort.js';
import { createExpectation } from './expectation.js';
import { createGuesses, type Start } from './guesses.js';
import { createProspects } from './prospects.js';
import { earlierStock, sum, type Sight } from './sight.js';

/** A legal move, its expected strokes, and the best takes up to the next flip. */
export interface Line {
  move: Move;
  strokes: number;
  chain: Column[];
}

/**
 * A line for each legal move. What an earlier search left behind only ever saves time. So does
 * `fullest`, which gives a table that leads to this one and to others that will be searched next.
 */
export type Search = (sight: Sight, effort: Effort, fullest?: () => Card[][]) => Task<Line[]>;

/** The chain that the player is about to choose matters most, so its margin is this many times wider. */
const FIRST_CHAIN_MARGINS = 4;

/** A guess and a sampled search go wrong in different ways, so a mix is closer than either. */
const SHARE_OF_GUESS = 0.1;

/** Stops that a first look puts within this many strokes of the best are given a closer one. */
const CLOSE = 0.4;

/** A legal move, and the stops that it may lead to, those with the fewest cards first. */
interface Branch {
  move: Move;
  stops: number[];
}

/** The expected strokes at some stops. */
type Values = Map<number, number>;

const bestStopOf = ({ stops }: Branch, values: Values): number =>
  stops.reduce((best, stop) => (values.get(stop)! < values.get(best)! ? stop : best));

/** Whether takes alone can lead from one table to the other. */
const leadsTo = (earlier: Card[][], later: Card[][]): boolean =>
  later.every((cards, column) => cards.every((card, row) => card === earlier[column][row]));

/** Allocates the caddie's memory, and returns a search that needs it all to itself. */
export function createSearch(): Search {
  const tables = createTables();
  const chains = createChains(tables);
  const guesses = createGuesses(tables);
  const prospects = createProspects(tables, chains, guesses);
  const expectation = createExpectation(tables, chains, prospects);
  const { strides, sizes } = tables;
  let loaded: Start | undefined;

  /** Keeps the tables and guesses of an earlier position, if they serve for this one. */
  function* load(sight: Sight, effort: Effort, fullest: () => Card[][]): Task<void> {
    const { rule } = sight;
    // The stock matters only to the guesses, and an exact search has none.
    const stock = effort === EXACT ? [] : earlierStock(sight, guessedAt(sum(sight.stock)));
    const isAlike = loaded?.rule === rule && loaded.stock.join() === stock.join();
    if (isAlike && leadsTo(loaded!.columns, sight.columns)) return;
    loaded = undefined;
    // The columns may be a caller's own arrays, which it is free to change.
    const start = { rule, stock, columns: fullest().map((cards) => [...cards]) };
    // The first search of all has just allocated memory, and loads with code not yet compiled.
    yield;
    tables.load(start);
    prospects.forget();
    expectation.forget();
    yield;
    if (effort !== EXACT) yield* guesses.fill(start);
    loaded = start;
  }

  function stopsAfter(table: number, take: Column, flips: number, effort: Effort): number[] {
    const [next, onward] = [table - strides[take], tables.fittingAfter(table, take)];
    let end = chains.listStops(next, onward, 0);
    if (effort !== EXACT) {
      const limit = prospects.bestGuess(next, onward, flips) + FIRST_CHAIN_MARGINS * effort.margin;
      end = prospects.keepLikely(0, end, flips, limit);
    }
    return chains.stops.slice(0, end).sort((a, b) => factOf(sizes, a) - factOf(sizes, b));
  }

  function branchesOf(table: number, { waste, stock }: Sight, effort: Effort): Branch[] {
    const branches: Branch[] = [];
    for (let takes = tables.fitting(table, rankOf(waste)); takes; takes &= takes - 1) {
      const move = lowestOf(takes) as Column;
      branches.push({ move, stops: stopsAfter(table, move, sum(stock), effort) });
    }
    return table && sum(stock) ? [...branches, { move: 'flip', stops: [table] }] : branches;
  }

  function* valuesAt(stops: number[], { stock }: Sight, effort: Effort, look: Look): Task<Values> {
    const values: Values = new Map();
    expectation.begin(stock, effort, look);
    for (const stop of new Set(stops)) {
      let strokes = yield* expectation.valueOf(stop);
      if (stop && effort !== EXACT) {
        strokes += SHARE_OF_GUESS * (guesses.guess(stop, sum(stock)) - strokes) - effort.gloom;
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
    if (!effort.closer || bestStops.filter(isClose).length < 2) return;
    const close = [...values.keys()].filter(isClose);
    const closer = yield* valuesAt(close, sight, effort, effort.closer);
    // One look errs much alike for every stop. So these keep their mean, to compare with the rest.
    const shift = sum(close.map((stop) => values.get(stop)! - closer.get(stop)!)) / close.length;
    closer.forEach((strokes, stop) => values.set(stop, strokes + shift));
  }

  return function* (sight, effort, fullest = () => sight.columns) {
    yield* load(sight, effort, fullest);
    const table = sum(sight.columns.map((cards, column) => cards.length * strides[column]));
    const branches = branchesOf(table, sight, effort);
    const allStops = branches.flatMap(({ stops }) => stops);
    const values = yield* valuesAt(allStops, sight, effort, effort);
    yield* lookCloser(branches, values, sight, effort);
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
