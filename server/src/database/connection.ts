// Small helpers over a connection to either database.
import type { Insertable, Kysely } from 'kysely';
import type { Schema } from './schema.js';

export type Db = Kysely<Schema>;
type NoteName = Schema['notes']['name'];

/** Few enough rows that one statement's values stay within what both databases take. */
export const BATCH = 500;

export async function readNote(db: Db, name: NoteName): Promise<string | undefined> {
  const note = db.selectFrom('notes').select('value').where('name', '=', name);
  return (await note.executeTakeFirst())?.value;
}

export async function writeNote(db: Db, name: NoteName, value: string): Promise<void> {
  await db
    .insertInto('notes')
    .values({ name, value })
    .onConflict((clash) => clash.column('name').doUpdateSet({ value }))
    .execute();
}

/**
 * A transaction that waits for every other of its kind, on any server. Writing one agreed row takes
 * a lock on both databases, which ends with the transaction or its connection.
 */
export const takeTurn = <Result>(db: Db, work: (db: Db) => Promise<Result>): Promise<Result> =>
  db.transaction().execute(async (transaction) => {
    await writeNote(transaction, 'writer', '');
    return work(transaction);
  });

/** Call within `takeTurn`. */
export async function nextId(db: Db, table: 'scores' | 'rankings'): Promise<number> {
  const last = db.selectFrom(table).select('id').orderBy('id', 'desc').limit(1);
  return ((await last.executeTakeFirst())?.id ?? 0) + 1;
}

export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

export async function insertAll<Table extends keyof Schema>(
  db: Db,
  table: Table,
  rows: Insertable<Schema[Table]>[],
): Promise<void> {
  for (const batch of inBatches(rows)) {
    await db.insertInto(table).values(batch).execute();
  }
}

export async function hasNoPlayersOrProgress(db: Db): Promise<boolean> {
  const hasRows = async (table: 'players' | 'logs'): Promise<boolean> =>
    !!(await db.selectFrom(table).selectAll().limit(1).executeTakeFirst());
  return !(await hasRows('players')) && !(await hasRows('logs'));
}
