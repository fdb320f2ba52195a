// A lasting private link is traded for a ticket, and a ticket ties one browser to a player.
import { Rejection, type Reader, type Ticket } from '../../../src/club/protocol.js';
import { DAY } from '../../../src/shared/dates.js';
import { writing, type Club } from '../context.js';
import type { Db } from '../database/connection.js';
import type { Schema } from '../database/schema.js';
import { hashOf, randomText } from '../secrets.js';
import { findPlayer, tieKey, updatePlayer } from './players.js';
import { identify, readerOf, type Sender } from './readers.js';

/** A player has one unspent ticket of each kind, so that asking for many stores no more. */
async function issueTicket(
  db: Db,
  owner: Pick<Schema['tickets'], 'playerId' | 'madeBy'>,
): Promise<Ticket> {
  await db
    .deleteFrom('tickets')
    .where((where) => where.and(owner))
    .where('spentBy', 'is', null)
    .execute();
  const [ticket, expires] = [randomText(), Date.now() + DAY];
  const row = { ...owner, hash: hashOf(ticket), expires, spentBy: null };
  await db.insertInto('tickets').values(row).execute();
  return { ticket, expires };
}

export const ticketForSecondDevice = (club: Club, sender: Sender): Promise<Ticket> =>
  writing(club, async (club) => {
    const { player, account } = await identify(club, sender);
    if (account || !player) {
      throw new Rejection('sign-in', 'Only a member, or a guest who has posted, has a link.');
    }
    return issueTicket(club.db, { playerId: player.id, madeBy: 'player' });
  });

export const ticketForLink = (club: Club, secret: string): Promise<Ticket> =>
  writing(club, async ({ db }) => {
    const player = await findPlayer(db, { linkHash: hashOf(secret) });
    if (!player) throw new Rejection('link', 'This link has been withdrawn, or is not whole.');
    return issueTicket(db, { playerId: player.id, madeBy: 'link' });
  });

export const spendTicket = (
  club: Club,
  { key }: Sender,
  { ticket, replace }: Record<string, unknown>,
): Promise<{ reader: Reader }> =>
  writing(club, async (club) => {
    const { db } = club;
    if (typeof ticket !== 'string') throw new Rejection('malformed', 'A ticket is a text.');
    if (!key) throw new Rejection('sign-in', 'A ticket needs a key in the Golf-Player header.');
    const hash = hashOf(ticket);
    const found = await db
      .selectFrom('tickets')
      .innerJoin('players', 'players.id', 'tickets.playerId')
      .select(['playerId', 'name', 'expires', 'spentBy'])
      .where('hash', '=', hash)
      .executeTakeFirst();
    const { player } = await identify(club, { key });
    const isRepeat = found?.spentBy === key && found.playerId === player?.id;
    if (!isRepeat) {
      if (!found || found.spentBy || found.expires < Date.now()) {
        throw new Rejection('link', 'This link has been used, withdrawn, or is out of date.');
      }
      if (player && player.id !== found.playerId && replace !== true) {
        const reason = `This browser is ${player.name}'s.`;
        throw new Rejection('other-player', reason, { name: found.name });
      }
      await tieKey(db, key, found.playerId);
      await db.updateTable('tickets').set({ spentBy: key }).where('hash', '=', hash).execute();
    }
    return { reader: readerOf(club, await identify(club, { key })) };
  });

/** The secret of a new link, which ends the old one. Browsers that used the old one stay tied. */
export async function newLink(db: Db, playerId: string): Promise<string> {
  const secret = randomText();
  await updatePlayer(db, playerId, { linkHash: hashOf(secret) });
  return secret;
}

export async function withdrawLinks(db: Db, playerId: string): Promise<void> {
  await updatePlayer(db, playerId, { linkHash: null });
  await db.deleteFrom('tickets').where('playerId', '=', playerId).execute();
  await db.deleteFrom('keys').where('playerId', '=', playerId).execute();
}
