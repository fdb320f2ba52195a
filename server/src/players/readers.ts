// Who is asking, and what they may do.
import { Rejection, type Reader } from '../../../src/club/protocol.js';
import { writing, type Club } from '../context.js';
import type { Player } from '../database/schema.js';
import { hashOf } from '../secrets.js';
import { claimName, readName } from './names.js';
import { addPlayer, findPlayer, playerWithKey, tieKey, updatePlayer } from './players.js';

/** Neither an account's id nor a browser's key is kept, only its hash. */
export interface Sender {
  account?: string;
  key?: string;
}

export interface Identity extends Sender, Pick<Reader, 'kind' | 'profile'> {
  /** None until they have a name. */
  player?: Player;
}

/** A whole user, or a promise of one, would turn into the same text for every reader. */
export function profileOf(account: unknown): string {
  if (typeof account === 'string' || typeof account === 'number') return hashOf(`${account}`);
  throw new TypeError('An account must be a text or a number, such as a user id.');
}

export async function identify({ db }: Club, { account, key }: Sender): Promise<Identity> {
  if (account) {
    const player = await findPlayer(db, { profile: account });
    return { account, key, player, kind: 'account', profile: account };
  }
  const player = key ? await playerWithKey(db, key) : undefined;
  return { key, player, kind: player?.kind ?? 'guest', profile: player?.profile ?? null };
}

export function readerOf({ settings }: Club, { kind, profile, player }: Identity): Reader {
  const needsSignIn = kind === 'guest' && !settings.guests;
  const barred = needsSignIn ? 'sign-in' : player?.isBanned ? 'banned' : undefined;
  const name = player?.name ?? null;
  return { kind, profile, name, mayName: !player?.isNameFixed, mayPost: !barred, barred };
}

/** What a page kept for one reader must not go in under the next. */
export function requireProfile({ profile }: Identity, claimed: unknown): void {
  if (claimed === profile) return;
  throw profile
    ? new Rejection('profile', 'That belongs to another reader than the one who is signed in.')
    : new Rejection('sign-in', 'Nobody is signed in.');
}

export function requirePoster(club: Club, identity: Identity, claimedProfile: unknown): void {
  if (!identity.account && !identity.key) {
    throw new Rejection('sign-in', 'A post needs an account, or a key in the Golf-Player header.');
  }
  if (claimedProfile !== undefined) requireProfile(identity, claimedProfile);
  const { barred } = readerOf(club, identity);
  if (barred === 'sign-in') throw new Rejection(barred, 'This club takes no guests.');
  if (barred) throw new Rejection(barred, 'The organiser has banned this player.');
}

/** Makes a player of a reader who has none. Call within `writing`. */
export async function enrol(club: Club, identity: Identity, name: string): Promise<Player> {
  const { kind, profile, key } = identity;
  await claimName(club, name, identity);
  const player = await addPlayer(club.db, { kind, profile, name });
  if (kind === 'guest' && key) await tieKey(club.db, key, player.id);
  return player;
}

export const renameReader = (
  club: Club,
  sender: Sender,
  body: Record<string, unknown>,
): Promise<{ reader: Reader }> =>
  writing(club, async (club) => {
    const identity = await identify(club, sender);
    const { player, account } = identity;
    requirePoster(club, identity, body.profile);
    if (!player && !account) throw new Rejection('sign-in', 'A guest is named by a first score.');
    if (player?.isNameFixed) throw new Rejection('name-fixed', 'The organiser has set this name.');
    const name = readName(body.name);
    if (player) {
      await claimName(club, name, player);
      await updatePlayer(club.db, player.id, { name });
    } else await enrol(club, identity, name);
    return { reader: readerOf(club, await identify(club, sender)) };
  });
