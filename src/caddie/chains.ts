import type { Column } from '../engine/position.js';
import { lowestOf, TABLES, type Tables } from '../solver/tables.js';

/** Where chains lead. A stop is a table on which a player may end a chain, and flip. */
export interface Chains {
  /** Lists of stops, one after another. */
  stops: number[];
  /**
   * Lists `table`, and once each the stops of every chain that starts in these columns. The list
   * begins at `first` in `stops`, and ends before the index that is returned.
   */
  listStops: (table: number, columns: number, first: number) => number;
  /** The takes of a chain that starts in `column` and leads to `stop`, which must be one of its own. */
  chainTo: (table: number, column: Column, stop: number) => Column[];
}

/** In `marks`, the bit above those of the columns. */
const LISTED = 128;

export function createChains({ strides, fittingAfter }: Tables): Chains {
  const stops: number[] = [];
  /** For each table, the columns already taken from it. All 0 between one list and the next. */
  const marks = new Uint8Array(TABLES);

  function takeEach(table: number, columns: number, end: number): number {
    marks[table] |= columns;
    for (; columns; columns &= columns - 1) {
      const column = lowestOf(columns);
      const next = table - strides[column];
      if (!marks[next]) stops[end++] = next;
      const onward = fittingAfter(table, column) & ~(marks[next] |= LISTED);
      if (onward) end = takeEach(next, onward, end);
    }
    return end;
  }

  function listStops(table: number, columns: number, first: number): number {
    stops[first] = table;
    const end = takeEach(table, columns, first + 1);
    for (let at = first; at < end; at++) marks[stops[at]] = 0;
    return end;
  }

  function chainTo(start: number, firstTake: Column, stop: number): Column[] {
    const tried = new Set<number>();
    function follow(table: number, column: Column): Column[] | undefined {
      const next = table - strides[column];
      if (next === stop) return [column];
      const take = table * 8 + column;
      if (tried.has(take)) return;
      tried.add(take);
      for (let columns = fittingAfter(table, column); columns; columns &= columns - 1) {
        const rest = follow(next, lowestOf(columns) as Column);
        if (rest) return [column, ...rest];
      }
    }
    return follow(start, firstTake)!;
  }

  return { stops, listStops, chainTo };
}
