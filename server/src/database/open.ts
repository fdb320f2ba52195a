import { chmodSync, closeSync, existsSync, mkdirSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CamelCasePlugin, Kysely, Migrator, PostgresDialect, sql, SqliteDialect } from 'kysely';
import type { Dialect } from 'kysely';
import type { Settings } from '../settings.js';
import type { Db } from './connection.js';
import { MIGRATIONS } from './migrations.js';

export type Location = Pick<Settings, 'data' | 'database'>;

/** Keeps our tables apart from a site's own. */
const POSTGRES_SCHEMA = 'golf_club';
const PATIENCE_MS = 10_000;
const OUR_FILES = /^(club\.sqlite.*|scores\.jsonl|progress)$/;

export const sqliteFileIn = (folder: string): string => join(folder, 'club.sqlite');

/** SQLite gives its other files the mode of this one. */
function makePrivateFile(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // This shuts others out of version 1's files too. A folder with other things in it is not ours.
  const isOurs = readdirSync(folder).every((name) => OUR_FILES.test(name));
  try {
    if (isOurs) chmodSync(folder, 0o700);
  } catch (error) {
    // A host's volume may be writable by us and belong to root.
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
  }
  // Closing a file that SQLite has open would drop its locks, so only a new one is opened.
  const file = sqliteFileIn(folder);
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
}

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Database } = await import('libsql');
  makePrivateFile(folder);
  const database = new Database(sqliteFileIn(folder));
  database.exec(`
    pragma busy_timeout = ${PATIENCE_MS};
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma secure_delete = on`);
  return new SqliteDialect({ database });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: PATIENCE_MS });
  // A lost connection fails its query, and the pool makes another. Unheard, it would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

export async function connect({ data, database }: Location): Promise<Db> {
  const dialect = await (database ? postgres(database) : sqlite(data));
  const db: Db = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
  return database ? db.withSchema(POSTGRES_SCHEMA) : db;
}

/** All of it happens or none, and a second server waits. Kysely sees to that only on PostgreSQL. */
async function migrate(db: Db, { database }: Location): Promise<void> {
  if (!database) await sql`begin immediate`.execute(db);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
    migrationTableSchema: database && POSTGRES_SCHEMA,
  }).migrateToLatest();
  if (error) throw error as Error;
  if (!database) await sql`commit`.execute(db);
}

export async function openDatabase(location: Location): Promise<Db> {
  const db = await connect(location);
  try {
    await migrate(db, location);
    return db;
  } catch (error) {
    await db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`The database could not be opened: ${message || code}`, { cause: error });
  }
}

/** SQLite keeps old pages in its log until this is done. */
export async function forgetDeleted(db: Db, { database }: Location): Promise<void> {
  if (!database) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
