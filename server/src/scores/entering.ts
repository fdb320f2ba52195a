// Puts a score on the tables. Its strokes come from its moves: no figure that the page reports is read.
import { fieldsOf, Rejection, type Cards, type Receipt } from '../../../src/club/protocol.js';
import { verifyReplay, type VerifiedReplay } from '../../../src/engine.js';
import { isDate } from '../../../src/shared/dates.js';
import { writing, type Club } from '../context.js';
import { nextId } from '../database/connection.js';
import type { Score } from '../database/schema.js';
import { daySpan, openDates, seasonSpan, weekSpan } from '../days/calendar.js';
import { cardsOn, isPlayedOn } from '../days/cards.js';
import { ownerOfName, readName } from '../players/names.js';
import { playerWithKey } from '../players/players.js';
import { enrol, identify, requirePoster, type Identity, type Sender } from '../players/readers.js';
import { countPlayers, placeOf } from './places.js';
import { rankingOf, rerank } from './rankings.js';

type Hole = VerifiedReplay & { replay: string };

const removed = (): Rejection =>
  new Rejection('removed', 'The organiser has removed your score for that day.');

function readResult(result: unknown): Hole {
  const { replay, attempt, undos, hints } = fieldsOf(result);
  // Only the page's word, but it stops an honest page from posting what does not count.
  if ((attempt ?? 1) !== 1) throw new Rejection('attempt', 'Only a first attempt counts.');
  if (undos || hints) throw new Rejection('helped', 'Only a hole with no undo or hint counts.');
  if (typeof replay !== 'string') throw new Rejection('replay', 'The result has no replay.');
  try {
    return { ...verifyReplay(replay), replay: replay.trim() };
  } catch (error) {
    throw new Rejection('replay', (error as Error).message);
  }
}

export const scoreOn = (
  { db, series }: Club,
  playerId: string,
  date: string,
): Promise<Score | undefined> =>
  db
    .selectFrom('scores')
    .selectAll()
    .where((where) => where.and({ playerId, series, date }))
    .executeTakeFirst();

/** A page that heard no answer sends again, perhaps after signing in or losing its key. */
async function findSent(
  { db, series }: Club,
  { player, account, key }: Identity,
  name: string,
  { replay }: Hole,
): Promise<Score | undefined> {
  const senders = [
    player ?? (await ownerOfName(db, name)),
    account && key ? await playerWithKey(db, key) : undefined,
  ];
  for (const sender of senders.filter((sender) => !!sender)) {
    const score = await db
      .selectFrom('scores')
      .selectAll()
      .where((where) => where.and({ playerId: sender.id, series, replay }))
      .executeTakeFirst();
    if (score) return score;
  }
  return undefined;
}

async function openDayOf(
  club: Club,
  hole: Hole,
  claimed?: string,
): Promise<Cards & { date: string; deal: number }> {
  const dates = openDates(club).filter((date) => date === (claimed ?? date));
  for (const date of dates) {
    const cards = await cardsOn(club, date);
    if (isPlayedOn(cards, hole)) return { ...cards, date, deal: hole.deal };
  }
  throw claimed && dates.length
    ? new Rejection('other-game', "That hole is not the club's for that day.")
    : new Rejection('closed', "Only today's and yesterday's holes can be entered.");
}

async function requireRoom(club: Club, date: string): Promise<void> {
  const { scoresADay } = club.settings;
  const ranking = scoresADay && (await rankingOf(club, daySpan(date)));
  if (ranking && (await countPlayers(club.db, ranking)) >= scoresADay) {
    throw new Rejection('full', `That day's board is full, at ${scoresADay} scores.`);
  }
}

async function receiptFor(club: Club, { date, playerId }: Score): Promise<Receipt> {
  const ranking = await rankingOf(club, daySpan(date));
  const placed = ranking && (await placeOf(club.db, ranking, playerId));
  if (!placed) throw removed();
  return { date, place: placed.place, name: placed.name, strokes: placed.strokes };
}

async function store(
  club: Club,
  cards: Cards & { date: string; deal: number },
  score: Score,
): Promise<void> {
  const { db, series } = club;
  const { date, playerId } = score;
  await db
    .insertInto('days')
    .values({ series, ...cards })
    .onConflict((clash) => clash.doNothing())
    .execute();
  await db.insertInto('scores').values(score).execute();
  await rerank(db, playerId, score);
  // Begun while they are small, so that no reader waits for one to be built.
  for (const span of [weekSpan(date), await seasonSpan(club, date)]) {
    if (span) await rankingOf(club, span);
  }
}

/** `admitGuest` is called before a new guest is kept, and may refuse. */
export function enterScore(
  club: Club,
  sender: Sender,
  body: Record<string, unknown>,
  admitGuest: () => void,
): Promise<{ receipt: Receipt; isNew: boolean }> {
  const claimedDate = body.date ?? undefined;
  if (claimedDate !== undefined && !isDate(claimedDate)) {
    throw new Rejection('malformed', 'date is a date, such as 2027-03-04.');
  }
  const hole = readResult(body.result);

  return writing(club, async (club) => {
    const identity = await identify(club, sender);
    requirePoster(club, identity, body.profile);
    const name = identity.player?.name ?? readName(body.name);
    const sent = await findSent(club, identity, name, hole);
    if (sent) return { receipt: await receiptFor(club, sent), isNew: false };

    const cards = await openDayOf(club, hole, claimedDate);
    const { date } = cards;
    const earlier = identity.player && (await scoreOn(club, identity.player.id, date));
    if (earlier?.isRemoved) throw removed();
    if (earlier) throw new Rejection('played', 'You have a score that day, and the first stands.');
    const player = identity.player ?? (await enrol(club, identity, name));
    if (player.kind === 'guest') {
      await requireRoom(club, date);
      if (!identity.player) admitGuest();
    }
    const score: Score = {
      ...{ id: await nextId(club.db, 'scores'), series: club.series, date, playerId: player.id },
      ...{ strokes: hole.strokes, replay: hole.replay, isRemoved: 0 },
    };
    await store(club, cards, score);
    return { receipt: await receiptFor(club, score), isNew: true };
  });
}
