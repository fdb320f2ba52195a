// Takes in version 1's `scores.jsonl` and `progress/`, once, and only reads them.
import { createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fieldsOf } from '../../../src/club/protocol.js';
import { readReplay } from '../../../src/engine/replay.js';
import { isDate } from '../../../src/shared/dates.js';
import { seriesKey, writing, type Club } from '../context.js';
import { freeName } from '../players/names.js';
import { addPlayer, tieKey } from '../players/players.js';
import { entryOf } from '../progress.js';
import { BATCH, hasNoPlayersOrProgress, readNote, writeNote, type Db } from './connection.js';
import type { Score } from './schema.js';

interface Line {
  series: string;
  date: string;
  name: string;
  strokes: number;
  replay: string;
  /** The hashes of the account and of the browser's key. The oldest lines have neither. */
  profile?: string;
  player?: string;
}

function parse(text: string): Record<string, unknown> {
  try {
    // An editor that was used to delete a line may have added a byte order mark.
    return fieldsOf(JSON.parse(text.trim()));
  } catch {
    return {};
  }
}

const isWhole = (line: Partial<Line>): line is Line =>
  [line.series, line.name, line.replay].every((text) => typeof text === 'string') &&
  isDate(line.date) &&
  Number.isInteger(line.strokes);

async function* linesOf(path: string, skipped?: (number: number) => void): AsyncGenerator<Line> {
  let number = 0;
  const input = createReadStream(path);
  for await (const text of createInterface({ input, crlfDelay: Infinity })) {
    number++;
    if (!text.trim()) continue;
    const line = parse(text) as Partial<Line>;
    if (isWhole(line)) yield line;
    else skipped?.(number);
  }
}

/** A score is its account's, or else its browser's. With neither, its name is all there is. */
const ownerOf = ({ profile, player, name }: Line): string =>
  profile ? `account ${profile}` : player ? `key ${player}` : `name ${name.toLowerCase()}`;

/** Each player has their latest name. Of two who share one, the first to be added keeps it. */
async function importPlayers(db: Db, path: string): Promise<Map<string, string>> {
  const latest = new Map<string, Line>();
  const warn = (number: number): void =>
    console.warn(`Skipped line ${number} of ${path}: it is not a whole score.`);
  for await (const line of linesOf(path, warn)) latest.set(ownerOf(line), line);

  const priorityOf = ({ profile, player }: Line): number => (profile ? 0 : player ? 1 : 2);
  const ids = new Map<string, string>();
  for (const line of [...latest.values()].sort((a, b) => priorityOf(a) - priorityOf(b))) {
    const { profile = null, player: key } = line;
    const name = await freeName(db, line.name);
    const { id } = await addPlayer(db, { kind: profile ? 'account' : 'guest', profile, name });
    if (key && !profile) await tieKey(db, key, id);
    ids.set(ownerOf(line), id);
  }
  return ids;
}

/** A day's cards are those of its first score. */
async function importDay(db: Db, series: string, { date, replay }: Line): Promise<boolean> {
  const hole = readReplay(replay);
  if (!hole) return false;
  const day = { series, date, deal: hole.deal.number, rule: hole.rule, difficulty: null };
  await db.insertInto('days').values(day).execute();
  return true;
}

async function importScores(db: Db, path: string): Promise<void> {
  const playerIds = await importPlayers(db, path);
  const days = new Set<string>();
  const batch: Score[] = [];
  // A player's first score of a day stands, as it did.
  const flush = (): Promise<unknown> =>
    db
      .insertInto('scores')
      .values(batch.splice(0))
      .onConflict((clash) => clash.doNothing())
      .execute();
  let id = 0;
  for await (const line of linesOf(path)) {
    const { date, strokes, replay } = line;
    const [series, playerId] = [seriesKey(line.series), playerIds.get(ownerOf(line)) as string];
    if (!days.has(date + series) && (await importDay(db, series, line))) days.add(date + series);
    batch.push({ id: ++id, series, date, playerId, strokes, replay, isRemoved: 0 });
    if (batch.length === BATCH) await flush();
  }
  if (batch.length) await flush();
}

async function importProgress(db: Db, folder: string): Promise<void> {
  for (const name of readdirSync(folder).filter((name) => /^[\da-f]{32}\.json$/.test(name))) {
    const { data } = parse(readFileSync(join(folder, name), 'utf8'));
    if (typeof data !== 'string') console.warn(`Skipped ${join(folder, name)}: it is damaged.`);
    if (typeof data !== 'string' || !data) continue;
    const profile = name.replace('.json', '');
    await db.insertInto('logs').values({ profile, era: 0, erasedAt: null }).execute();
    await db
      .insertInto('logEntries')
      .values({ profile, number: 1, ...entryOf(data) })
      .execute();
  }
}

export async function importReleasedFolder(club: Club): Promise<void> {
  const { data } = club.settings;
  const [scores, progress] = [join(data, 'scores.jsonl'), join(data, 'progress')];
  if (![scores, progress].some(existsSync) || (await readNote(club.db, 'imported'))) return;
  await writing(club, async ({ db }) => {
    // Another server may have done it while this one waited.
    if (await readNote(db, 'imported')) return;
    if (!(await hasNoPlayersOrProgress(db))) {
      return console.warn(`Version 1's files in ${data} were not read: the club has players.`);
    }
    if (existsSync(scores)) await importScores(db, scores);
    if (existsSync(progress)) await importProgress(db, progress);
    await writeNote(db, 'imported', club.today());
    console.warn(`Took in version 1's files from ${data}. They are unchanged, and no longer used.`);
  });
}
