// A backup is gzipped JSON lines: a heading, `[table, row]` for each row, and an ending. It is the
// same from either database, so it also moves a club from one to the other.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { BATCH, hasNoPlayersOrProgress, insertAll, takeTurn, type Db } from './connection.js';
import { connect, type Location } from './open.js';

const HEADING = JSON.stringify({ format: 'golf-club-backup', version: 1 });
const ENDING = JSON.stringify({ isWhole: true });

/** Each table's key. Rankings are left out, since they follow from the scores. */
const TABLES = {
  notes: ['name'],
  players: ['id'],
  keys: ['hash'],
  changes: ['series', 'from'],
  days: ['series', 'date'],
  scores: ['id'],
  logs: ['profile'],
  logEntries: ['profile', 'number'],
};

type Table = keyof typeof TABLES;
type Row = Record<string, unknown>;

async function* linesOfTable(db: Db, table: Table): AsyncGenerator<string> {
  const key = sql.join(TABLES[table].map((column) => sql.ref(column)));
  const all = db.selectFrom(table).selectAll().orderBy(key).limit(BATCH);
  for (let rows: Row[] = await all.execute(); rows.length;) {
    yield rows.map((row) => `${JSON.stringify([table, row])}\n`).join('');
    const last = sql.join(TABLES[table].map((column) => rows[rows.length - 1][column]));
    rows = await all.where(sql<boolean>`(${key}) > (${last})`).execute();
  }
}

/** One moment of the database, read on a connection of its own so that play goes on. */
async function* linesOfBackup(location: Location): AsyncGenerator<string> {
  const db = await connect(location);
  const snapshot = await db.startTransaction().setIsolationLevel('repeatable read').execute();
  try {
    yield `${HEADING}\n`;
    for (const table of Object.keys(TABLES)) yield* linesOfTable(snapshot, table as Table);
    yield `${ENDING}\n`;
  } finally {
    await snapshot.rollback().execute();
    await db.destroy();
  }
}

/** A failure ends the stream with an error, so the caller hears of it there. */
export const backUp = (location: Location): Readable =>
  pipeline(Readable.from(linesOfBackup(location)), createGzip(), () => undefined);

async function insertLines(db: Db, lines: AsyncIterable<string>): Promise<void> {
  let table: Table = 'notes';
  let rows: Row[] = [];
  let hasHeading = false;
  for await (const line of lines) {
    if (!hasHeading) {
      if (line !== HEADING) throw new Error('it is not a backup from this version of the desk');
      hasHeading = true;
      continue;
    }
    const [next, row] = line === ENDING ? [] : (JSON.parse(line) as [Table, Row]);
    if (next !== table || rows.length === BATCH) {
      await insertAll(db, table, rows as never[]);
      rows = [];
    }
    if (!next || !row) return;
    table = next;
    rows.push(row);
  }
  throw new Error('it is cut short');
}

/** All of the file goes in, or none. Safari unpacks a download, so plain text is taken too. */
export const restore = (db: Db, path: string): Promise<void> =>
  takeTurn(db, async (transaction) => {
    if (!(await hasNoPlayersOrProgress(transaction))) {
      throw new Error('this club already has players. Give a new --data folder or --database');
    }
    for (const table of Object.keys(TABLES)) await transaction.deleteFrom(table as Table).execute();
    const file = createReadStream(path);
    const input = path.endsWith('.gz') ? pipeline(file, createGunzip(), () => undefined) : file;
    await insertLines(transaction, createInterface({ input, crlfDelay: Infinity }));
  }).catch((error: Error) => {
    throw new Error(`${path} was not restored: ${error.message}.`, { cause: error });
  });
