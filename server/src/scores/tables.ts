// The answers to `GET scores`.
import { Rejection } from '../../../src/club/protocol.js';
import type { About, Cards, DayStandings, SeasonStandings } from '../../../src/club/protocol.js';
import type { Standing, Standings, WeekStandings } from '../../../src/club/protocol.js';
import { verifyReplay } from '../../../src/engine.js';
import { addDays, daysBetween, isDate } from '../../../src/shared/dates.js';
import type { TableKind } from '../../desk/answers.js';
import type { Club } from '../context.js';
import type { Span } from '../database/schema.js';
import { daySpan, firstDayOf, hasBegun, openDates, seasonAfter } from '../days/calendar.js';
import { seasonSpan, seasonUpTo, weekSpan } from '../days/calendar.js';
import { cardsOn, changesOf, isPlayedOn } from '../days/cards.js';
import { hasMembers } from '../players/players.js';
import { readerOf, type Identity } from '../players/readers.js';
import type { Dates } from '../settings.js';
import { scoreOn } from './entering.js';
import { countPlayers, leaders, placeOf, type Placed } from './places.js';
import { rankingOf } from './rankings.js';

export type Query = Partial<Record<string, string>>;

const MOST_WINNERS = 10;

export function readCount(query: Query, name: string): number | undefined {
  const text = query[name];
  if (text === undefined) return undefined;
  if (!/^\d{1,9}$/.test(text)) throw new Rejection('malformed', `${name} is a whole number.`);
  return Number(text);
}

/** The day, week or season that holds a date. */
export async function spanOf(club: Club, kind: TableKind, date: unknown): Promise<Span> {
  // A week or a month at either end of the calendar would run off it.
  if (isDate(date) && date > '1000' && date < '9999') {
    const span =
      kind === 'season'
        ? await seasonSpan(club, date)
        : (kind === 'week' ? weekSpan : daySpan)(date);
    if (!span) throw new Rejection('date', `${date} is in no season.`);
    if (hasBegun(club, span)) return span;
  }
  const { firstDate } = club.settings;
  if (firstDate && firstDate > club.today()) {
    throw new Rejection('date', `The league opens on ${firstDate}.`);
  }
  const since = firstDate ? ` from ${firstDate}` : '';
  throw new Rejection('date', `There are boards${since} up to today, ${club.today()}.`);
}

async function standingsOf(
  club: Club,
  identity: Identity,
  span: Span,
  query: Query,
  extraOf: (row: Placed) => Partial<Standing> = ({ days }) => ({ days }),
): Promise<Standings> {
  const { db, settings } = club;
  const { player } = identity;
  const top = readCount(query, 'top');
  const about = { today: club.today(), reader: readerOf(club, identity) };
  const ranking = await rankingOf(club, span);
  if (!ranking) return { ...about, count: 0, entries: [], own: null };

  const marksGuests = settings.accounts || (await hasMembers(db));
  const entryOf = (row: Placed): Standing => ({
    ...{ place: row.place, name: row.name, strokes: row.strokes, ...extraOf(row) },
    own: row.playerId === player?.id || undefined,
    guest: (marksGuests && row.kind === 'guest') || undefined,
  });
  const own = player && (await placeOf(db, ranking, player.id));
  return {
    ...about,
    count: await countPlayers(db, ranking),
    entries: (await leaders(db, ranking, top)).map(entryOf),
    own: own ? entryOf(own) : null,
  };
}

function finishes(cards: Cards, replay?: string): boolean {
  try {
    return !!replay && isPlayedOn(cards, verifyReplay(replay));
  } catch {
    return false;
  }
}

export async function dayTable(
  club: Club,
  identity: Identity,
  query: Query,
): Promise<DayStandings> {
  const date = query.date ?? club.today();
  const span = await spanOf(club, 'day', date);
  const [cards, open] = [await cardsOn(club, date), openDates(club).includes(date)];
  const { deal, rule = cards.rule } = query;
  if (open && deal !== undefined && !isPlayedOn(cards, { deal: Number(deal), rule })) {
    throw new Rejection('other-game', "The page's series, rule or difficulty is not the club's.");
  }
  const score = identity.player && (await scoreOn(club, identity.player.id, date));
  const mayWatch = !open || !!score || finishes(cards, query.finished);
  const { firstDate } = club.settings;
  return {
    ...{ date, open, cards, removed: !!score?.isRemoved || undefined },
    edition: firstDate ? daysBetween(firstDate, date) + 1 : null,
    ...(await standingsOf(club, identity, span, query, ({ replay }) =>
      mayWatch ? { replay } : {},
    )),
  };
}

export async function weekTable(
  club: Club,
  identity: Identity,
  query: Query,
): Promise<WeekStandings> {
  const span = await spanOf(club, 'week', query.week);
  if (span.from !== query.week) throw new Rejection('malformed', 'A week is named by its Monday.');
  const standings = await standingsOf(club, identity, span, query);
  return { week: span.from, counted: span.counted, ...standings };
}

/** Whether a season is over and who won it, and the seasons on either side. */
export async function outcomeOf(
  club: Club,
  span: Span,
): Promise<Pick<SeasonStandings, 'finished' | 'winners' | 'previous' | 'next'>> {
  const finished = addDays(span.to, 1) < club.today();
  const ranking = finished && (await rankingOf(club, span));
  const best = ranking ? await leaders(club.db, ranking, MOST_WINNERS) : [];
  const firstDay = await firstDayOf(club);
  const startOf = (season?: Dates): string | null =>
    season && season.to >= firstDay && hasBegun(club, season) ? season.from : null;
  return {
    finished,
    winners: best.filter(({ place }) => place === 1).map(({ name }) => name),
    previous: startOf(seasonUpTo(club, addDays(span.from, -1))),
    next: startOf(seasonAfter(club, span)),
  };
}

export async function seasonTable(
  club: Club,
  identity: Identity,
  query: Query,
): Promise<SeasonStandings> {
  const span = await spanOf(club, 'season', query.season);
  return {
    ...{ season: span.from, to: span.to, counted: span.counted },
    ...(await outcomeOf(club, span)),
    ...(await standingsOf(club, identity, span, query)),
  };
}

export async function describeClub(club: Club): Promise<About['club']> {
  const { series = null, timeZone, firstDate = null, accounts } = club.settings;
  const latest = seasonUpTo(club, club.today());
  const season = latest && hasBegun(club, latest) ? latest.from : null;
  return { series, timeZone, firstDate, season, accounts, changes: await changesOf(club) };
}

export async function aboutClub(club: Club, identity: Identity, query: Query): Promise<About> {
  const today = club.today();
  const date = query.about === 'today' ? today : query.about;
  if (!isDate(date)) throw new Rejection('malformed', 'about is today, or a date.');
  return {
    ...{ today, now: Date.now(), date, reader: readerOf(club, identity) },
    club: await describeClub(club),
    cards: await cardsOn(club, date),
  };
}
