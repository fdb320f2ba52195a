import { rankOf } from '../engine/cards.js';
import { FLIPS } from '../engine/deal.js';
import { wasteOf, type Column, type Position } from '../engine/position.js';
import { createBound, linksOf } from './bound.js';
import { createEndings } from './endings.js';
import { createFrontier } from './frontier.js';
import { createTables } from './tables.js';
import type { Task } from './task.js';

/** A way to finish: its score, and the columns in the order that their cards are taken. */
export interface Finish {
  strokes: number;
  takes: Column[];
}

/** The best finish under `toBeat` strokes, if there is one. Any at or under `enough` will do. */
export type Search = (
  position: Position,
  toBeat: number,
  enough: number,
) => Task<Finish | undefined>;

/** How many tables each sweep carries over a flip. Narrow ones find a good score to beat. */
const WIDTHS = [64, 1024, Infinity];

/** Above this score, so many small tables beat it that sweeping back from them gains nothing. */
const HIGHEST_FOR_ENDINGS = 8;

/**
 * Allocates the solver's memory, and returns a search that needs it all to itself.
 *
 * A sweep goes through the stock once. At each card it plays every chain from every table reached
 * so far. So each take is first met with the fewest flips, and meeting it again can add nothing.
 *
 * The tables multiply with each card. So the exact sweep also works back from the end of the stock,
 * whenever that side has less to do, and where the two meet it keeps only the tables that can win.
 */
export function createSearch(): Search {
  const tables = createTables();
  const stranded = createBound();
  const frontier = createFrontier(tables, stranded);
  const { begin, play, narrow, keep, openTables, fewestCards, bestTakes } = frontier;
  const endings = createEndings(tables, stranded);

  return function* (position, toBeat, enough) {
    const { deal, rule, stockLeft } = position;
    const wastes = [wasteOf(position), ...deal.stock.slice(FLIPS + 1 - stockLeft)].map(rankOf);
    const links = linksOf(rule);
    // The first search of all has just allocated memory, and loads with code not yet compiled.
    yield;
    const start = tables.load(position);
    yield;
    let best: Finish | undefined;
    for (const width of WIDTHS) {
      let isExact = true;
      begin(start);
      // To beat a clear, a line must leave more of the stock unused.
      const usable = stockLeft + Math.min(toBeat, 1);
      const usesEndings = width === Infinity && toBeat <= HIGHEST_FOR_ENDINGS;
      if (usesEndings) endings.begin(start, Math.max(toBeat - 1, 0));
      let endingsFrom = usesEndings ? usable : -1;
      let flips = 0;
      for (; flips < usable; flips++) {
        while (endingsFrom > flips && endings.nextWork() < openTables())
          yield* endings.addWaste(wastes.slice(0, endingsFrom--), links);
        if (endingsFrom === flips) keep(endings.has);
        if (narrow(width)) isExact = false;
        const mayLeave = Math.max(Math.min(toBeat, fewestCards()) - 1, 0);
        yield* play(wastes.slice(flips, usable), links, mayLeave);
        if (!fewestCards()) break;
      }
      const strokes = fewestCards() || flips - stockLeft;
      if (strokes < toBeat) {
        toBeat = strokes;
        best = { strokes, takes: bestTakes() };
      }
      if (isExact || toBeat <= enough) break;
    }
    return best;
  };
}
