// Reads places from a ranking. Nothing here takes longer as the ranking grows.
import type { SelectQueryBuilder } from 'kysely';
import type { Db } from '../database/connection.js';
import type { Player, Position, Schema } from '../database/schema.js';

type Row = Position & Pick<Player, 'name' | 'kind'> & { replay: string };

/** `replay` is of the player's first score in the ranking, which on a day is the only one. */
export type Placed = Row & { place: number };

const rowsOf = (db: Db, rankingId: number): SelectQueryBuilder<Schema, 'positions', Row> =>
  db
    .selectFrom('positions')
    .innerJoin('players', 'players.id', 'positions.playerId')
    .innerJoin('scores', 'scores.id', 'positions.firstScoreId')
    .selectAll('positions')
    .select(['name', 'kind', 'replay'])
    .where('rankingId', '=', rankingId);

/** How many players a ranking has, or how many of them have a better merit than this. */
export async function countPlayers(db: Db, rankingId: number, betterThan = 0): Promise<number> {
  const { count } = await db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum<number | null>('players').as('count'))
    .where('rankingId', '=', rankingId)
    .where('merit', '<', betterThan)
    .executeTakeFirstOrThrow();
  return count ?? 0;
}

/** The best `top` players, or all of them. */
export async function leaders(db: Db, rankingId: number, top?: number): Promise<Placed[]> {
  const all = rowsOf(db, rankingId).orderBy('merit').orderBy('countback').orderBy('firstScoreId');
  const rows = await (top === undefined ? all : all.limit(top)).execute();
  let place = 0;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (above?.merit !== row.merit || above.countback !== row.countback) place = index + 1;
    return { ...row, place };
  });
}

export async function placeOf(
  db: Db,
  rankingId: number,
  playerId: string,
): Promise<Placed | undefined> {
  const row = await rowsOf(db, rankingId)
    .where('positions.playerId', '=', playerId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { aheadOnCountback } = await db
    .selectFrom('positions')
    .select(({ fn }) => fn.countAll<number>().as('aheadOnCountback'))
    .where((where) => where.and({ rankingId, merit: row.merit }))
    .where('countback', '<', row.countback)
    .executeTakeFirstOrThrow();
  return { ...row, place: (await countPlayers(db, rankingId, row.merit)) + aheadOnCountback + 1 };
}
