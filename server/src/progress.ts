// Each reader's log of texts, which are never read here. See docs/reference/club-protocol.md.
import { MOST_REPLACED, Rejection } from '../../src/club/protocol.js';
import type { Erasure, LogPage, LogReceipt } from '../../src/club/protocol.js';
import type { Db } from './database/connection.js';
import type { Schema } from './database/schema.js';
import { hashOf } from './secrets.js';

const PAGE = { entries: 200, bytes: 64_000 };
const LARGEST_LOG = 8_000_000;

type Entry = Schema['logEntries'];

export interface Bookmark {
  profile?: string;
  era?: number;
  after?: number;
}

export function entryOf(data: string): Pick<Entry, 'id' | 'bytes' | 'json'> {
  const json = JSON.stringify(data);
  return { id: hashOf(json).slice(0, 16), bytes: Buffer.byteLength(data), json };
}

async function measure(
  db: Db,
  profile: string,
): Promise<{ count: number; bytes: number; last: number }> {
  const { count, bytes, last } = await db
    .selectFrom('logEntries')
    .select(({ fn }) => [
      fn.countAll<number>().as('count'),
      fn.sum<number | null>('bytes').as('bytes'),
      fn.max<number | null>('number').as('last'),
    ])
    .where('profile', '=', profile)
    .executeTakeFirstOrThrow();
  return { count, bytes: bytes ?? 0, last: last ?? 0 };
}

export async function readLog(db: Db, profile: string, from: Bookmark): Promise<LogPage> {
  const log = db.selectFrom('logs').selectAll().where('profile', '=', profile);
  const { era = 0, erasedAt = null } = (await log.executeTakeFirst()) ?? {};
  const { count, bytes, last } = await measure(db, profile);
  const asked = from.after ?? 0;
  const after = from.profile === profile && from.era === era && asked <= last ? asked : 0;

  const unread = db
    .selectFrom('logEntries')
    .where('profile', '=', profile)
    .where('number', '>', after)
    .orderBy('number');
  // The sizes come first, so that no text is fetched only to be left for the next page.
  const sizes = await unread
    .select(['number', 'bytes'])
    .limit(PAGE.entries + 1)
    .execute();
  let total = 0;
  const page = sizes
    .slice(0, PAGE.entries)
    .filter((entry, index) => (total += entry.bytes) <= PAGE.bytes || !index);
  const cursor = page.at(-1)?.number ?? after;
  const rows = await unread
    .select(['number', 'id', 'json'])
    .where('number', '<=', cursor)
    .execute();
  return {
    ...{ profile, era, erasedAt, now: Date.now(), after, cursor, count, bytes },
    entries: rows.map(({ json, ...entry }) => ({ ...entry, data: JSON.parse(json) as string })),
    more: page.length < sizes.length,
  };
}

/** Writing the log's row makes every other writer of this log wait. Returns its era. */
async function lockLog(db: Db, profile: string): Promise<number> {
  await db
    .insertInto('logs')
    .values({ profile, era: 0, erasedAt: null })
    .onConflict((clash) => clash.column('profile').doUpdateSet({ profile }))
    .execute();
  const log = db.selectFrom('logs').select('era').where('profile', '=', profile);
  return (await log.executeTakeFirstOrThrow()).era;
}

/** Call within a transaction. */
export async function eraseLog(db: Db, profile: string): Promise<Erasure> {
  const erasure = { era: (await lockLog(db, profile)) + 1, erasedAt: Date.now() };
  await db.updateTable('logs').set(erasure).where('profile', '=', profile).execute();
  await db.deleteFrom('logEntries').where('profile', '=', profile).execute();
  return erasure;
}

interface Addition {
  after: number;
  data: string;
  replaces: string[];
}

async function append(db: Db, profile: string, addition: Addition): Promise<LogReceipt> {
  const { after, data, replaces } = addition;
  const before = await measure(db, profile);
  const entry = { profile, number: before.last + 1, ...entryOf(data) };
  await db
    .deleteFrom('logEntries')
    .where('profile', '=', profile)
    .where('id', 'in', [entry.id, ...replaces])
    .execute();
  const others = await measure(db, profile);
  const bytes = others.bytes + entry.bytes;
  if (bytes > LARGEST_LOG && bytes >= before.bytes) {
    throw new Rejection('too-large', `A reader's progress is ${LARGEST_LOG} bytes at most.`);
  }
  await db.insertInto('logEntries').values(entry).execute();
  const cursor = others.last <= after ? entry.number : after;
  return { id: entry.id, number: entry.number, cursor, count: others.count + 1, bytes };
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

const areIds = (value: unknown): value is string[] =>
  Array.isArray(value) &&
  value.length <= MOST_REPLACED &&
  value.every((id) => typeof id === 'string' && /^\w{1,64}$/.test(id));

function readAddition({ after = 0, data, replaces = [] }: Record<string, unknown>): Addition {
  if (isCount(after) && typeof data === 'string' && data && areIds(replaces)) {
    return { after, data, replaces };
  }
  const form = `data is a text, after is a whole number, and replaces has up to ${MOST_REPLACED} ids.`;
  throw new Rejection('malformed', form);
}

export function writeLog(
  db: Db,
  profile: string,
  body: Record<string, unknown>,
): Promise<LogReceipt | Erasure> {
  if (!isCount(body.era)) throw new Rejection('malformed', 'era is a whole number.');
  const addition = body.erase === true ? undefined : readAddition(body);
  return db.transaction().execute(async (db) => {
    if ((await lockLog(db, profile)) !== body.era) {
      throw new Rejection('erased', 'The progress has been erased since that era.');
    }
    return addition ? append(db, profile, addition) : eraseLog(db, profile);
  });
}

/** The profile of the erased member whose key this was. */
export async function erasedProfileOf(db: Db, key: string): Promise<string | undefined> {
  const keys = db.selectFrom('keys').select('erasedProfile').where('hash', '=', key);
  return (await keys.executeTakeFirst())?.erasedProfile ?? undefined;
}
