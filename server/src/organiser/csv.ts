import { stringify } from 'csv-stringify/sync';
import type { Club } from '../context.js';
import { inBatches } from '../database/connection.js';
import { datesIn } from '../days/calendar.js';
import { leaders } from '../scores/places.js';
import { rankingOf, standingScores } from '../scores/rankings.js';
import type { Query } from '../scores/tables.js';
import { spanAsked } from './views.js';

type Cell = string | number | undefined;

/** The mark tells Excel that it is UTF-8. A name is never run as a formula, and -3 stays a number. */
const csvOf = (rows: Cell[][]): string =>
  stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // A spreadsheet in much of Europe would part a name at a semicolon.
    quoted_string: true,
    cast: {
      number: (number) => ({ value: `${number}`, escape_formulas: false, quoted_string: false }),
    },
  });

/** A whole table, ranked as the board ranks it. A week or a season has a column for each day. */
export async function tableCsv(club: Club, query: Query): Promise<string> {
  const { db, series } = club;
  const span = await spanAsked(club, query);
  const ranking = await rankingOf(club, span);
  const placed = ranking ? await leaders(db, ranking) : [];
  if (query.kind === 'day') {
    const rows = placed.map(({ place, name, strokes, replay }) => [place, name, strokes, replay]);
    return csvOf([['Place', 'Name', 'Strokes', 'Replay'], ...rows]);
  }
  const dates = datesIn(span).filter((date) => date <= club.today());
  const rows: Cell[][] = [['Place', 'Name', 'Days', 'Strokes', ...dates]];
  for (const batch of inBatches(placed)) {
    const playerIds = batch.map(({ playerId }) => playerId);
    const scores = await standingScores(db, { series, ...span }, playerIds);
    for (const { playerId, place, name, days, strokes } of batch) {
      const byDate = new Map(scores.get(playerId)?.map((score) => [score.date, score.strokes]));
      rows.push([place, name, days, strokes, ...dates.map((date) => byDate.get(date))]);
    }
  }
  return csvOf(rows);
}
