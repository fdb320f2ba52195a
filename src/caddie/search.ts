import { rankOf } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { createTables, factOf } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { createChains, lowestOf } from './chains.js';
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
const GLOOM_PER_FLIP = 0.018;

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
  const { stops } = chains;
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

  function* strokesAt(stop: number, flips: number, effort: Effort): Task<number> {
    const searched = yield* expectation.valueOf(stop);
    if (effort === EXACT || !stop) return searched;
    const mixed = searched + SHARE_OF_GUESS * (guesses.guess(stop, flips) - searched);
    // An estimate must not beat a clear on the next flip, or be worse than taking nothing more.
    return Math.min(Math.max(mixed - GLOOM_PER_FLIP * flips, 1 - flips), factOf(sizes, stop));
  }

  function* bestChain(table: number, move: Column, flips: number, effort: Effort): Task<Line> {
    chains.addStops(table - strides[move], chains.fittingAfter(table, move));
    expectation.keepLikely(0, flips, effort.margin + EXTRA_MARGIN);
    let best = { stop: table, strokes: Infinity };
    // Of two stops that are as good, the one with fewer cards comes first and is kept.
    for (const stop of stops.splice(0).sort((a, b) => factOf(sizes, a) - factOf(sizes, b))) {
      const strokes = yield* strokesAt(stop, flips, effort);
      if (strokes < best.strokes) best = { stop, strokes };
    }
    return { move, strokes: best.strokes, chain: chains.chainTo(table, move, best.stop) };
  }

  return function* (sight, effort) {
    yield* load(sight, effort);
    expectation.begin(sight.stock, effort);
    const flips = sum(sight.stock);
    const table = sum(sight.columns.map((cards, column) => cards.length * strides[column]));
    const lines: Line[] = [];
    for (let takes = tables.fitting(table, rankOf(sight.waste)); takes; takes &= takes - 1) {
      lines.push(yield* bestChain(table, lowestOf(takes) as Column, flips, effort));
    }
    if (table && flips) {
      lines.push({ move: 'flip', strokes: yield* strokesAt(table, flips, effort), chain: [] });
    }
    return lines;
  };
}
