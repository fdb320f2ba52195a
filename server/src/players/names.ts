// What a name may be, and who may have it.
import { Rejection, type Reader } from '../../../src/club/protocol.js';
import { addDays } from '../../../src/shared/dates.js';
import { LONGEST_NAME } from '../../../src/shared/player-name.js';
import type { Club } from '../context.js';
import type { Db } from '../database/connection.js';
import type { Player } from '../database/schema.js';
import { nameKey, tidySpaces, withoutInvisibles } from './name-key.js';
import { findPlayer, updatePlayer } from './players.js';

const IDLE_DAYS = 30;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Controls, halves of characters, and the overrides that make one name read as another. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202d\u202e]/u;

export function readName(typed: unknown): string {
  const text = typeof typed === 'string' ? typed.trim() : '';
  const name = tidySpaces(text);
  if (!name || [...name].length > LONGEST_NAME || FORBIDDEN.test(text)) {
    throw new Rejection('name', `A name is one line of 1 to ${LONGEST_NAME} characters.`);
  }
  if (!VISIBLE.test(withoutInvisibles(name))) {
    throw new Rejection('name', 'A name needs something that shows.');
  }
  return name;
}

export const ownerOfName = (db: Db, name: string): Promise<Player | undefined> =>
  findPlayer(db, { nameKey: nameKey(name) });

/** The name itself if nobody has it, or else the first of `Sam 2`, `Sam 3` and so on that is free. */
export async function freeName(db: Db, name: string): Promise<string> {
  let free = name;
  for (let number = 2; await ownerOfName(db, free); number++) {
    const room = LONGEST_NAME - ` ${number}`.length;
    free = `${[...name].slice(0, room).join('').trim()} ${number}`;
  }
  return free;
}

async function isIdle(club: Club, { id }: Player): Promise<boolean> {
  const recent = club.db
    .selectFrom('scores')
    .select('id')
    .where('playerId', '=', id)
    .where('date', '>=', addDays(club.today(), -IDLE_DAYS));
  return !(await recent.limit(1).executeTakeFirst());
}

/** Frees a name for a player to take, or refuses. A guest who loses it is given a numbered one. */
export async function claimName(
  club: Club,
  name: string,
  claimant: { id?: string; kind: Reader['kind'] },
): Promise<void> {
  const owner = await ownerOfName(club.db, name);
  if (!owner || owner.id === claimant.id) return;
  if (owner.kind !== 'guest' || (claimant.kind === 'guest' && !(await isIdle(club, owner)))) {
    throw new Rejection('name-taken', `Another player has the name ${owner.name}.`);
  }
  await updatePlayer(club.db, owner.id, { name: await freeName(club.db, owner.name) });
}
