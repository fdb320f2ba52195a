// A ranking is a table that is kept worked out: a position for each player, and a tally of how many
// players have each merit. The top ten is then ten rows of an index, and a place is a short sum.
// It is built when first needed, and after that changes in the same transaction as its scores.
import { writing, type Club } from '../context.js';
import { inBatches, insertAll, nextId, type Db } from '../database/connection.js';
import type { Position, Schema, Span } from '../database/schema.js';
import type { Dates } from '../settings.js';
import { positionOf, type Result } from './position.js';

type Ranking = Schema['rankings'];

/** Each player's scores on some days, less those that the organiser has taken off the tables. */
export async function standingScores(
  db: Db,
  { series, from, to }: Dates & { series: string },
  playerIds: string[],
): Promise<Map<string, (Result & { replay: string })[]>> {
  const byPlayer = new Map<string, (Result & { replay: string })[]>();
  for (const batch of inBatches(playerIds)) {
    const scores = await db
      .selectFrom('scores')
      .innerJoin('players', 'players.id', 'scores.playerId')
      .select(['scores.id', 'playerId', 'date', 'strokes', 'replay'])
      .where('playerId', 'in', batch)
      .where((where) => where.and({ series, isRemoved: 0, isBanned: 0 }))
      .where((where) => where.between('date', from, to))
      .orderBy('playerId')
      .orderBy('date')
      .execute();
    for (const { playerId, ...score } of scores) {
      if (!byPlayer.has(playerId)) byPlayer.set(playerId, []);
      byPlayer.get(playerId)?.push(score);
    }
  }
  return byPlayer;
}

async function addToTallies(db: Db, positions: Position[], each: 1 | -1): Promise<void> {
  const tallies = new Map<string, Schema['tallies']>();
  for (const { rankingId, merit } of positions) {
    const players = (tallies.get(`${rankingId} ${merit}`)?.players ?? 0) + each;
    tallies.set(`${rankingId} ${merit}`, { rankingId, merit, players });
  }
  if (!tallies.size) return;
  await db
    .insertInto('tallies')
    .values([...tallies.values()])
    .onConflict((clash) =>
      clash.columns(['rankingId', 'merit']).doUpdateSet((value) => ({
        players: value('tallies.players', '+', value.ref('excluded.players')),
      })),
    )
    .execute();
}

/** For many players in one ranking, or one player in many. The rankings are of one series. */
async function addPositions(db: Db, rankings: Ranking[], playerIds: string[]): Promise<void> {
  const dates = rankings.flatMap(({ from, to }) => [from, to]).sort();
  const all = { series: rankings[0].series, from: dates[0], to: dates[dates.length - 1] };
  const positions = [...(await standingScores(db, all, playerIds))].flatMap(([playerId, scores]) =>
    rankings.flatMap((ranking) => {
      const results = scores.filter(({ date }) => date >= ranking.from && date <= ranking.to);
      return results.length
        ? { rankingId: ranking.id, playerId, ...positionOf(ranking, results) }
        : [];
    }),
  );
  await insertAll(db, 'positions', positions);
  await addToTallies(db, positions, 1);
}

async function build({ db, series }: Club, span: Span): Promise<number> {
  const ranking = { id: await nextId(db, 'rankings'), series, ...span };
  await db.insertInto('rankings').values(ranking).execute();
  const players = await db
    .selectFrom('scores')
    .select('playerId')
    .distinct()
    .where((where) => where.between('date', span.from, span.to))
    .execute();
  const playerIds = players.map(({ playerId }) => playerId);
  for (const batch of inBatches(playerIds)) await addPositions(db, [ranking], batch);
  return ranking.id;
}

/** The id of a span's ranking. A span with no scores has none, so reading one stores nothing. */
export async function rankingOf(club: Club, span: Span): Promise<number | undefined> {
  const { series } = club;
  const find = async (db: Db): Promise<number | undefined> => {
    const rankings = db.selectFrom('rankings').select('id');
    return (await rankings.where((where) => where.and({ series, ...span })).executeTakeFirst())?.id;
  };
  const id = await find(club.db);
  if (id) return id;
  const scoredDay = await club.db
    .selectFrom('days')
    .select('date')
    .where('series', '=', series)
    .where((where) => where.between('date', span.from, span.to))
    .limit(1)
    .executeTakeFirst();
  return scoredDay && writing(club, async (club) => (await find(club.db)) ?? build(club, span));
}

/** Call within `writing`, once a player's score on a day has changed, or with no day, any of them. */
export async function rerank(
  db: Db,
  playerId: string,
  day?: { series: string; date: string },
): Promise<void> {
  const all = db.selectFrom('rankings').selectAll();
  const rankings = await (
    day
      ? all
          .where('series', '=', day.series)
          .where('to', '>=', day.date)
          .where('from', '<=', day.date)
      : all
  ).execute();
  for (const series of new Set(rankings.map((ranking) => ranking.series))) {
    for (const batch of inBatches(rankings.filter((ranking) => ranking.series === series))) {
      const ids = batch.map(({ id }) => id);
      const old = db.deleteFrom('positions').where('playerId', '=', playerId);
      await addToTallies(db, await old.where('rankingId', 'in', ids).returningAll().execute(), -1);
      await addPositions(db, batch, [playerId]);
    }
  }
}
