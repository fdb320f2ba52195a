// What the elements ask. See docs/reference/club-protocol.md.
import { Hono } from 'hono';
import { Rejection } from '../../../src/club/protocol.js';
import type { Club } from '../context.js';
import { readNote } from '../database/connection.js';
import { spendTicket, ticketForLink, ticketForSecondDevice } from '../players/links.js';
import { identify, renameReader, requireProfile } from '../players/readers.js';
import { erasedProfileOf, readLog, writeLog } from '../progress.js';
import { enterScore } from '../scores/entering.js';
import { aboutClub, dayTable, readCount, seasonTable, weekTable } from '../scores/tables.js';
import { hashOf } from '../secrets.js';
import { networkOf } from './addresses.js';
import { RateLimit } from './limits.js';
import { readJson, senderOf, type AppEnv } from './requests.js';

const LARGEST_SAVE = 2_000_000;

const ACTIONS = new Map<unknown, typeof renameReader | typeof ticketForSecondDevice>([
  ['rename', renameReader],
  ['link', ticketForSecondDevice],
  ['join', spendTicket],
]);

const nobody = (): Rejection => new Rejection('sign-in', 'Nobody is signed in.');

export function protocolRoutes(club: Club): Hono<AppEnv> {
  const { db, settings } = club;
  const posts = new RateLimit(settings.postsAMinute ?? 30, 'posts');
  const newGuests = new RateLimit(300, 'new guests from one address', 10);
  // Progress is saved every two seconds during play, perhaps from several tabs.
  const saves = new RateLimit(120, 'saves');

  return new Hono<AppEnv>()
    .get('/scores', async (context) => {
      const query = context.req.query();
      const named = Object.entries({ about: aboutClub, season: seasonTable, week: weekTable });
      const answer = named.find(([name]) => name in query)?.[1] ?? dayTable;
      return context.json(await answer(club, await identify(club, senderOf(context)), query));
    })

    .post('/scores', async (context) => {
      const sender = senderOf(context);
      const { address } = context.env.visitor;
      const network = address && networkOf(address);
      const { kind, profile } = await identify(club, sender);
      // An organiser who sets the limit has asked for guests to be counted by address.
      const isByAddress = kind === 'guest' && settings.postsAMinute && network;
      const poster = isByAddress ? network : (profile ?? sender.key);
      if (poster) posts.count(poster);

      const body = await readJson(context);
      if (body.action !== undefined) {
        const act = ACTIONS.get(body.action);
        if (!act) throw new Rejection('malformed', 'action is rename, link or join.');
        return context.json(await act(club, sender, body));
      }
      const { receipt, isNew } = await enterScore(club, sender, body, () => {
        if (network && !isByAddress) newGuests.count(network);
      });
      return context.json(receipt, isNew ? 201 : 200);
    })

    .post('/join', async (context) => {
      const { link } = await readJson(context);
      if (typeof link !== 'string') throw new Rejection('malformed', 'link is a text.');
      posts.count(hashOf(link));
      const { ticket } = await ticketForLink(club, link);
      return context.json({ ticket, page: (await readNote(db, 'game-page')) || './' });
    })

    .get('/progress', async (context) => {
      const { profile: own, key } = await identify(club, senderOf(context));
      const profile = own ?? (key && (await erasedProfileOf(db, key)));
      if (!profile) throw nobody();
      const query = context.req.query();
      const [era, after] = [readCount(query, 'era'), readCount(query, 'after')];
      const page = await readLog(db, profile, { profile: query.profile, era, after });
      return context.json(own ? page : { ...page, gone: true });
    })

    .post('/progress', async (context) => {
      const identity = await identify(club, senderOf(context));
      if (!identity.profile) throw nobody();
      saves.count(identity.profile);
      const body = await readJson(context, LARGEST_SAVE);
      requireProfile(identity, body.profile);
      return context.json(await writeLog(db, identity.profile, body));
    });
}
