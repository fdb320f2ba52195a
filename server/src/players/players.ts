// The rows of players and of their keys.
import type { Db } from '../database/connection.js';
import type { Player } from '../database/schema.js';
import { randomText } from '../secrets.js';
import { nameKey } from './name-key.js';

type UniqueColumn = 'id' | 'profile' | 'nameKey' | 'linkHash';

export const findPlayer = (
  db: Db,
  match: Partial<Record<UniqueColumn, string>>,
): Promise<Player | undefined> =>
  db
    .selectFrom('players')
    .selectAll()
    .where((where) => where.and(match))
    .executeTakeFirst();

export const playerWithKey = (db: Db, hash: string): Promise<Player | undefined> =>
  db
    .selectFrom('keys')
    .innerJoin('players', 'players.id', 'keys.playerId')
    .selectAll('players')
    .where('hash', '=', hash)
    .executeTakeFirst();

export async function addPlayer(
  db: Db,
  given: Pick<Player, 'kind' | 'profile' | 'name'>,
): Promise<Player> {
  const player: Player = {
    ...{ ...given, id: randomText(8), nameKey: nameKey(given.name) },
    ...{ isNameFixed: given.kind === 'member' ? 1 : 0, isBanned: 0, linkHash: null },
  };
  await db.insertInto('players').values(player).execute();
  return player;
}

export async function updatePlayer(db: Db, id: string, changes: Partial<Player>): Promise<void> {
  const values = { ...changes, nameKey: changes.name && nameKey(changes.name) };
  await db.updateTable('players').set(values).where('id', '=', id).execute();
}

export async function tieKey(db: Db, hash: string, playerId: string): Promise<void> {
  const owner = { playerId, erasedProfile: null };
  await db
    .insertInto('keys')
    .values({ hash, ...owner })
    .onConflict((clash) => clash.column('hash').doUpdateSet(owner))
    .execute();
}

export async function hasMembers(db: Db): Promise<boolean> {
  const members = db.selectFrom('players').select('id').where('kind', '=', 'member');
  return !!(await members.limit(1).executeTakeFirst());
}
