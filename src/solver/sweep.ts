import { rankOf } from '../engine/cards.js';
import { FLIPS } from '../engine/deal.js';
import { wasteOf, type Column, type Position } from '../engine/position.js';
import { evenTally, linksOf, oddTally, stranded, type Links } from './bound.js';
import { createTables, factOf, HEAVIEST, TABLES } from './tables.js';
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
const TABLES_PER_PAUSE = 500;

/**
 * Allocates the solver's memory, and returns a search that needs it all to itself.
 *
 * A sweep goes through the stock once. At each card it plays every chain from every table reached
 * so far. So each take is first met with the fewest flips, and meeting it again can add nothing.
 */
export function createSearch(): Search {
  const { load, strides, fitting, freeRanks, odds, evens, sizes, burdens } = createTables();
  /** For each table, a bit for each column already taken from it, and the bit `reached`. */
  const tried = new Uint8Array(TABLES);
  const reached = 128;
  /** At `table * 8 + column`: the take before the one from that column that led to that table. */
  const trail = new Uint8Array(TABLES * 8);
  /** The slot after a table's columns in `trail` holds the take that led to it first. */
  const firstTake = 7;
  /** The first `count` are the tables reached that may yet beat the score. */
  const open = new Int32Array(TABLES);
  let count = 0;
  let kept = 0;
  let smallest = 0;
  let fewestCards = 0;

  /** Takes from each column in a set of bits, then plays on as far as each chain goes. */
  function takeEach(table: number, columns: number, lastTake: number): void {
    const ranks = factOf(freeRanks, table);
    tried[table] |= columns;
    while (columns) {
      const column = 31 - Math.clz32(columns);
      columns ^= 1 << column;
      const next = table - strides[column];
      const marks = tried[next];
      trail[next * 8 + column] = lastTake;
      if (!marks) {
        tried[next] = reached;
        trail[next * 8 + firstTake] = column;
        open[count++] = next;
        const cards = factOf(sizes, next);
        if (cards < fewestCards) {
          fewestCards = cards;
          smallest = next;
        }
      }
      const onward = fitting(next, (ranks >> (4 * column)) & 15) & ~marks;
      if (onward) takeEach(next, onward, column);
    }
  }

  /** Plays `wastes[0]` on every open table, but closes those that must leave too many cards. */
  function* playWaste(wastes: number[], links: Links, mayLeave: number): Task<void> {
    let stockOdds = 0;
    let stockEvens = 0;
    for (const rank of wastes) {
      stockOdds += oddTally(rank);
      stockEvens += evenTally(rank);
    }
    const end = count;
    kept = 0;
    for (let at = 0; at < end; yield) {
      at = playSome(at, end, wastes[0], stockOdds, stockEvens, links, mayLeave);
    }
    open.copyWithin(kept, end, count);
    count -= end - kept;
  }

  /** The loop of `playWaste`, up to its next pause. It runs faster outside a generator. */
  function playSome(
    at: number,
    end: number,
    waste: number,
    stockOdds: number,
    stockEvens: number,
    links: Links,
    mayLeave: number,
  ): number {
    for (const pause = at + count + TABLES_PER_PAUSE; at < end && at + count < pause; at++) {
      const table = open[at];
      const columns = fitting(table, waste) & ~tried[table];
      if (columns) {
        const left = stranded(
          factOf(odds, table),
          factOf(evens, table),
          stockOdds,
          stockEvens,
          links,
        );
        if (left > mayLeave) continue;
        takeEach(table, columns, trail[table * 8 + firstTake]);
      }
      open[kept++] = table;
    }
    return at;
  }

  /** Closes all but the lightest `width` tables and those that tie with them. */
  function narrow(width: number): void {
    const weighing = Array<number>(HEAVIEST + 1).fill(0);
    for (let at = 0; at < count; at++) weighing[factOf(burdens, open[at])]++;
    const limit = weighing.findIndex((tables) => (width -= tables) <= 0);
    kept = 0;
    for (let at = 0; at < count; at++) {
      if (factOf(burdens, open[at]) <= limit) open[kept++] = open[at];
    }
    count = kept;
  }

  function takesBetween(start: number, table: number): Column[] {
    const takes: Column[] = [];
    for (let column = trail[table * 8 + firstTake]; table !== start;) {
      takes.unshift(column as Column);
      [table, column] = [table + strides[column], trail[table * 8 + column]];
    }
    return takes;
  }

  return function* (position, toBeat, enough) {
    const { deal, rule, stockLeft, cardsLeft } = position;
    const wastes = [wasteOf(position), ...deal.stock.slice(FLIPS + 1 - stockLeft)].map(rankOf);
    const links = linksOf(rule);
    // The first search of all has just allocated memory, and loads with code not yet compiled.
    yield;
    const start = load(position);
    yield;
    let best: Finish | undefined;
    for (const width of WIDTHS) {
      let isExact = true;
      tried.fill(0, 0, start + 1);
      open[0] = smallest = start;
      count = 1;
      fewestCards = cardsLeft;
      // To beat a clear, a line must leave more of the stock unused.
      const usable = stockLeft + Math.min(toBeat, 1);
      for (let flips = 0; flips < usable; flips++) {
        if (count > width) {
          narrow(width);
          isExact = false;
        }
        yield* playWaste(wastes.slice(flips, usable), links, Math.max(toBeat - 1, 0));
        const strokes = fewestCards || flips - stockLeft;
        if (strokes < toBeat) {
          toBeat = strokes;
          best = { strokes, takes: takesBetween(start, smallest) };
        }
        if (!fewestCards) break;
      }
      if (isExact || toBeat <= enough) break;
    }
    return best;
  };
}
