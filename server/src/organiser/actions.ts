// What the organiser can change.
import { Rejection } from '../../../src/club/protocol.js';
import { isDate } from '../../../src/shared/dates.js';
import type { DeskAction, PrivateLink } from '../../desk/answers.js';
import { writing, type Club } from '../context.js';
import { writeNote, type Db } from '../database/connection.js';
import { forgetDeleted } from '../database/open.js';
import type { Player } from '../database/schema.js';
import { newLink, withdrawLinks } from '../players/links.js';
import { claimName, readName } from '../players/names.js';
import { findPlayer, updatePlayer } from '../players/players.js';
import { eraseLog } from '../progress.js';
import { rerank } from '../scores/rankings.js';
import { randomText } from '../secrets.js';
import { newDeskKey } from './desk-key.js';
import { addMembers } from './members.js';

type Body = Record<string, unknown>;
type Action = (club: Club, body: Body) => Promise<object | void>;

export async function playerCalled(db: Db, id: unknown): Promise<Player> {
  const player = typeof id === 'string' && /^\w+$/.test(id) && (await findPlayer(db, { id }));
  if (!player) throw new Rejection('route', 'There is no such player. They may have been erased.');
  return player;
}

const onPlayer =
  (work: (club: Club, player: Player, body: Body) => ReturnType<Action>): Action =>
  async (club, body) =>
    work(club, await playerCalled(club.db, body.player), body);

const setRemoved = (isRemoved: 0 | 1): Action =>
  onPlayer(async ({ db, series }, { id: playerId }, { date }) => {
    if (!isDate(date)) throw new Rejection('malformed', 'date is a date, such as 2027-03-04.');
    const score = db.updateTable('scores').where((where) => where.and({ playerId, series, date }));
    await score.set({ isRemoved }).execute();
    await rerank(db, playerId, { series, date });
  });

const setBanned = (isBanned: 0 | 1): Action =>
  onPlayer(async ({ db }, { id }) => {
    await updatePlayer(db, id, { isBanned });
    await rerank(db, id);
  });

async function erasePlayer({ db }: Club, { id, profile }: Player): Promise<void> {
  await db.deleteFrom('scores').where('playerId', '=', id).execute();
  await rerank(db, id);
  if (profile) {
    await eraseLog(db, profile);
    const orphaned = { playerId: null, erasedProfile: profile };
    await db.updateTable('keys').set(orphaned).where('playerId', '=', id).execute();
  }
  await withdrawLinks(db, id);
  await db.deleteFrom('players').where('id', '=', id).execute();
}

/** An account may have progress and no player. */
export async function eraseAccount(club: Club, profile: string): Promise<void> {
  await writing(club, async (club) => {
    const player = await findPlayer(club.db, { profile });
    await (player ? erasePlayer(club, player) : eraseLog(club.db, profile));
  });
  await forgetDeleted(club.db, club.settings);
}

async function linkFor({ db }: Club, { id, name, kind }: Player): Promise<PrivateLink> {
  if (kind === 'account') throw new Rejection('malformed', 'An account signs in, and has no link.');
  return { id, name, secret: await newLink(db, id) };
}

function readPageAddress(typed: unknown): string {
  const text = typeof typed === 'string' ? typed.trim() : '';
  if (!text) return '';
  const address = URL.parse(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
  if (!address || !/^https?:$/.test(address.protocol) || text.startsWith('/')) {
    throw new Rejection('malformed', 'Give a whole address, such as https://example.com/golf/.');
  }
  address.hash = '';
  return address.href;
}

const ACTIONS: Record<DeskAction['action'], Action> = {
  'add-members': (club, { names }) => addMembers(club, names),
  'set-game-page': ({ db }, { address }) => writeNote(db, 'game-page', readPageAddress(address)),
  'new-desk-key': async ({ db }) => ({ key: await newDeskKey(db) }),
  remove: setRemoved(1),
  restore: setRemoved(0),
  ban: setBanned(1),
  unban: setBanned(0),
  erase: onPlayer(erasePlayer),
  'new-link': onPlayer(linkFor),
  withdraw: onPlayer(({ db }, { id }) => withdrawLinks(db, id)),
  rename: onPlayer(async (club, player, body) => {
    const name = readName(body.name);
    await claimName(club, name, player);
    await updatePlayer(club.db, player.id, { name, isNameFixed: 1 });
  }),
  'make-member': onPlayer(async (club, player) => {
    if (player.kind !== 'guest') throw new Rejection('malformed', 'This player is not a guest.');
    await updatePlayer(club.db, player.id, {
      kind: 'member',
      profile: randomText(),
      isNameFixed: 1,
    });
    return linkFor(club, player);
  }),
};

export async function act(club: Club, body: Body): Promise<object | void> {
  const action = Object.entries(ACTIONS).find(([name]) => name === body.action)?.[1];
  if (!action) throw new Rejection('malformed', 'The desk has no such action.');
  const answer = await writing(club, (club) => action(club, body));
  if (body.action === 'erase') await forgetDeleted(club.db, club.settings);
  return answer;
}
