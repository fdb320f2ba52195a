// What the desk shows.
import { sql, type SelectQueryBuilder } from 'kysely';
import { Rejection } from '../../../src/club/protocol.js';
import { addDays } from '../../../src/shared/dates.js';
import type {
  ClubView,
  PlayerRow,
  PlayersView,
  PlayerView,
  TableView,
} from '../../desk/answers.js';
import type { Club } from '../context.js';
import { readNote } from '../database/connection.js';
import type { Schema, Span } from '../database/schema.js';
import { firstDayOf } from '../days/calendar.js';
import { nameKey } from '../players/name-key.js';
import { countPlayers, leaders } from '../scores/places.js';
import { rankingOf, standingScores } from '../scores/rankings.js';
import { describeClub, outcomeOf, readCount, spanOf, type Query } from '../scores/tables.js';
import { playerCalled } from './actions.js';

const PAGE = 100;

/** A day or a week has too few holes to judge a player by, so the days before it are added. */
const DAYS_JUDGED = 28;

const shownOf = (query: Query): number => readCount(query, 'top') ?? PAGE;

export async function clubView(club: Club): Promise<ClubView> {
  const { db, settings } = club;
  return {
    ...(await describeClub(club)),
    today: club.today(),
    guests: settings.guests,
    hasPlayers: !!(await db.selectFrom('players').select('id').limit(1).executeTakeFirst()),
    gamePage: (await readNote(db, 'game-page')) ?? '',
  };
}

export function spanAsked(club: Club, { kind, date }: Query): Promise<Span> {
  if (kind === 'day' || kind === 'week' || kind === 'season') return spanOf(club, kind, date);
  throw new Rejection('malformed', 'kind is day, week or season.');
}

type Outcome = Pick<TableView, 'winners' | 'previousWinners' | 'previous' | 'next'>;

async function seasonOutcomeOf(club: Club, span: Span): Promise<Outcome> {
  const { winners, previous, next } = await outcomeOf(club, span);
  const last = previous ? await outcomeOf(club, await spanOf(club, 'season', previous)) : undefined;
  return { winners, previous, next, previousWinners: last?.winners ?? [] };
}

async function neighboursOf(club: Club, { from, to }: Span): Promise<Outcome> {
  return {
    winners: [],
    previousWinners: [],
    previous: from > (await firstDayOf(club)) ? addDays(from, -1) : null,
    next: to < club.today() ? addDays(to, 1) : null,
  };
}

async function leftOutOf({ db, series }: Club, { from, to }: Span): Promise<TableView['leftOut']> {
  const players = await db
    .selectFrom('scores')
    .innerJoin('players', 'players.id', 'scores.playerId')
    .select(['players.id', 'name', 'kind', 'isBanned'])
    .distinct()
    .where('series', '=', series)
    .where((where) => where.between('date', from, to))
    .where((where) => where.or({ isRemoved: 1, isBanned: 1 }))
    .orderBy('name')
    .limit(PAGE)
    .execute();
  return players.map((player) => ({ ...player, isBanned: !!player.isBanned }));
}

export async function tableView(club: Club, query: Query): Promise<TableView> {
  const { db, series } = club;
  const span = await spanAsked(club, query);
  const { from, to, counted } = span;
  const ranking = await rankingOf(club, span);
  const placed = ranking ? await leaders(db, ranking, shownOf(query)) : [];
  const last = to < club.today() ? to : club.today();
  const [judgedFrom] = [from, addDays(last, 1 - DAYS_JUDGED)].sort();
  const playerIds = placed.map(({ playerId }) => playerId);
  const scores = await standingScores(db, { series, from: judgedFrom, to }, playerIds);
  return {
    ...{ from, to, counted, count: ranking ? await countPlayers(db, ranking) : 0 },
    ...(await (query.kind === 'season' ? seasonOutcomeOf : neighboursOf)(club, span)),
    rows: placed.map(({ playerId: id, name, kind, place, days, strokes }) => ({
      ...{ id, name, kind, place, days, strokes },
      replays: scores.get(id)?.map(({ replay }) => replay) ?? [],
    })),
    leftOut: await leftOutOf(club, span),
  };
}

type PlayerQuery = SelectQueryBuilder<Schema, 'players', object>;

async function playerRows({ series }: Club, players: PlayerQuery): Promise<PlayerRow[]> {
  const rows = await players
    .selectAll()
    .select((select) => [
      select
        .selectFrom('keys')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('playerId', '=', 'players.id')
        .as('browsers'),
      select
        .selectFrom('tickets')
        .select(({ fn }) => fn.max('spentBy').as('key'))
        .whereRef('playerId', '=', 'players.id')
        .as('joinedBy'),
      select
        .selectFrom('scores')
        .select(({ fn }) => fn.max('date').as('date'))
        .whereRef('playerId', '=', 'players.id')
        .where('series', '=', series)
        .as('lastPlayed'),
    ])
    .execute();
  return rows.map(({ id, name, kind, isBanned, linkHash, browsers, joinedBy, lastPlayed }) => ({
    ...{ id, name, kind, lastPlayed, browsers: browsers ?? 0 },
    ...{ isBanned: !!isBanned, hasLink: !!linkHash, hasJoined: !!joinedBy },
  }));
}

export async function playersView(club: Club, query: Query): Promise<PlayersView> {
  const sought = nameKey((query.search ?? '').replace(/\p{Cc}/gu, '').slice(0, PAGE));
  const pattern = `%${sought.replace(/[%_!]/g, '!$&')}%`;
  const found = club.db
    .selectFrom('players')
    .where(sql<boolean>`name_key like ${pattern} escape '!'`);
  const { count } = await found
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const page = found.orderBy(sql`lower(name)`).limit(shownOf(query));
  return { count, players: await playerRows(club, page) };
}

export async function playerView(club: Club, query: Query): Promise<PlayerView> {
  const { db, series } = club;
  const { id } = await playerCalled(db, query.player);
  const [player] = await playerRows(club, db.selectFrom('players').where('id', '=', id));
  const shown = shownOf(query);
  const scores = await db
    .selectFrom('scores')
    .select(['date', 'strokes', 'replay', 'isRemoved'])
    .where((where) => where.and({ playerId: id, series }))
    .orderBy('date', 'desc')
    .limit(shown + 1)
    .execute();
  return {
    ...player,
    scores: scores.slice(0, shown).map((score) => ({ ...score, isRemoved: !!score.isRemoved })),
    hasMore: scores.length > shown,
  };
}
