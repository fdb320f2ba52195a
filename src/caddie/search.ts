import { rankOf, RANKS } from '../engine/cards.js';
import type { Column, Move } from '../engine/position.js';
import { createTables, factOf, TABLES } from '../solver/tables.js';
import type { Task } from '../solver/task.js';
import { createGuesses } from './guesses.js';
import { sum, type Sight } from './sight.js';

export interface Effort {
  isExact: boolean;
  fans: number[];
  margins: number[];
  rootMargin: number;
}
export interface Line {
  move: Move;
  strokes: number;
  chain: Column[];
}
export type Search = (sight: Sight, effort: Effort) => Task<Line[]>;

const SLOTS = 1 << 19;

export function createSearch(): Search {
  const tables = createTables();
  const { strides, fitting, freeRanks, sizes } = tables;
  const { fill, guess } = createGuesses(tables);
  const keys = new Uint16Array(SLOTS);
  const values = new Float64Array(SLOTS);
  const tried = new Uint8Array(TABLES);
  const ends = new Int32Array(TABLES);
  const counts = new Int32Array(13);
  const steps = new Int32Array(13);
  let top = 0;
  let work = 0;
  let effort: Effort;
  let loaded: Sight | undefined;
  let guessed = false;

  function takeEach(table: number, columns: number): void {
    const ranks = factOf(freeRanks, table);
    tried[table] |= columns;
    for (; columns; columns &= columns - 1) {
      const column = 31 - Math.clz32(columns & -columns);
      const next = table - strides[column];
      const marks = tried[next];
      if (!marks) {
        tried[next] = 128;
        ends[top++] = next;
      }
      const onward = fitting(next, (ranks >> (4 * column)) & 15) & ~marks;
      if (onward) takeEach(next, onward);
    }
  }
  const guessOf = (table: number, flips: number): number =>
    effort.isExact ? factOf(sizes, table) : guess(table, flips);

  function list(table: number, columns: number, flips: number, margin: number): number {
    const first = top;
    ends[top++] = table;
    if (!columns) return guessOf(table, flips);
    takeEach(table, columns);
    work += top - first;
    let best = 99;
    for (let at = first; at < top; at++) {
      tried[ends[at]] = 0;
      best = Math.min(best, guessOf(ends[at], flips));
    }
    let kept = first;
    if (margin >= 0)
      for (let at = first; at < top; at++)
        if (guessOf(ends[at], flips) <= best + margin) ends[kept++] = ends[at];
    top = kept;
    return best;
  }

  const slotOf = (table: number, stock: number): number =>
    (table + Math.imul(stock, 0x9e3779b1)) & (SLOTS - 1);
  function known(table: number, stock: number, flips: number): number {
    if (!table) return 0 - flips;
    if (!flips) return factOf(sizes, table);
    const slot = slotOf(table, stock);
    return keys[slot] === stock ? values[slot] : NaN;
  }

  function* expand(table: number, stock: number, flips: number): Task<number> {
    if ((work += 10) > 40000) {
      work = 0;
      yield;
    }
    const fan = Math.min(effort.fans[flips], flips);
    let bits = Math.imul(stock, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
    let place = ((bits ^ (bits >>> 13)) >>> 8) % flips;
    let total = 0;
    for (let rank = 0; rank < 13; rank++) {
      const count = counts[rank];
      if (!count) continue;
      place += count * fan;
      const hits = (place / flips) | 0;
      place -= hits * flips;
      const first = top;
      const guessed = list(
        table,
        fitting(table, rank),
        flips - 1,
        hits ? effort.margins[flips - 1] : -1,
      );
      total += (count / flips - hits / fan) * guessed;
      if (hits) {
        const rest = stock - steps[rank];
        counts[rank]--;
        let best = 99;
        while (top > first) {
          const end = ends[--top];
          let value = known(end, rest, flips - 1);
          if (value !== value) value = yield* expand(end, rest, flips - 1);
          if (value < best) best = value;
        }
        counts[rank]++;
        total += (hits / fan) * best;
      }
      top = first;
    }
    const slot = slotOf(table, stock);
    keys[slot] = stock;
    return (values[slot] = total);
  }

  function chainTo(
    table: number,
    columns: number,
    end: number,
    seen = new Set<number>(),
  ): Column[] | undefined {
    for (let column = 0; column < 7; column++) {
      if (!((columns >> column) & 1) || seen.has(table * 8 + column)) continue;
      seen.add(table * 8 + column);
      const next = table - strides[column];
      const rest =
        next === end
          ? []
          : chainTo(
              next,
              fitting(next, (factOf(freeRanks, table) >> (4 * column)) & 15),
              end,
              seen,
            );
      if (rest) return [column as Column, ...rest];
    }
  }

  return function* (sight, wanted) {
    const flips = sum(sight.stock);
    const isBelow =
      loaded &&
      loaded.rule === sight.rule &&
      `${loaded.stock.join()}` === sight.stock.join() &&
      sight.columns.every((cards, column) =>
        cards.every((card, row) => card === loaded!.columns[column][row]),
      );
    if (!isBelow || (!guessed && !wanted.isExact)) {
      loaded = undefined;
      tables.load(sight);
      yield;
      guessed = !wanted.isExact;
      if (guessed) yield* fill(sight);
      loaded = { ...sight, columns: sight.columns.map((cards) => [...cards]) };
      keys.fill(0);
    } else if (effort !== wanted) keys.fill(0);
    effort = wanted;
    const start = sum(sight.columns.map((cards, column) => cards.length * strides[column]));
    counts.set(sight.stock);
    let stock = 0;
    for (let rank = 0; rank < RANKS.length; rank++) {
      steps[rank] = stock + 1;
      stock += steps[rank] * counts[rank];
    }
    const lines: Line[] = [];
    if (!start) return lines;
    const playable = fitting(start, rankOf(sight.waste));
    for (let column = 0; column < 8; column++) {
      const isFlip = column === 7;
      if (isFlip ? !flips : !((playable >> column) & 1)) continue;
      top = 0;
      if (isFlip) ends[top++] = start;
      else {
        const next = start - strides[column];
        list(next, fitting(next, rankOf(sight.columns[column].at(-1)!)), flips, effort.rootMargin);
      }
      let [strokes, best] = [99, 0];
      while (top) {
        const end = ends[--top];
        let value = known(end, stock, flips);
        if (value !== value) value = yield* expand(end, stock, flips);
        if (value < strokes) [strokes, best] = [value, end];
      }
      lines.push({
        move: isFlip ? 'flip' : (column as Column),
        strokes,
        chain: isFlip ? [] : chainTo(start, 1 << column, best)!,
      });
    }
    return lines;
  };
}
