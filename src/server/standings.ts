// Answers a request for a day or a week.
import { daysOfWeek, mondayOf } from '../club/dates.js';
import { addDays, daysBetween, isDate } from '../shared/dates.js';
import { Rejection } from '../club/protocol.js';
import type { DayStandings, Standing, Standings, WeekStandings } from '../club/protocol.js';
import { verifyReplay } from '../engine.js';
import type { Club } from './club.js';
import { rankDay, rankWeek, type Row } from './ranking.js';
import type { Visitor } from './visitor.js';

function topOf(query: URLSearchParams): number {
  const top = query.get('top');
  if (top === null) return Infinity;
  if (!/^\d+$/.test(top)) throw new Rejection('malformed', 'top is a whole number.');
  return Number(top);
}

function checkDates({ daily }: Club, from: string, days: number): void {
  const { today, settings } = daily;
  const { firstDate = '' } = settings;
  if (isDate(from) && from <= today && addDays(from, days - 1) >= firstDate) return;
  throw new Rejection(
    'date',
    `There are boards ${firstDate && `from ${firstDate} `}up to ${today}.`,
  );
}

function standingsOf(
  club: Club,
  visitor: Visitor,
  rows: Row[],
  top: number,
  hasReplays = false,
): Standings {
  const { userHeader, allowsGuests } = club.settings;
  const { profile } = visitor;
  const standingOf = ({ place, strokes, days, score, isOwn }: Row): Standing => ({
    ...{ place, name: score.name, strokes, days },
    replay: hasReplays ? score.replay : undefined,
    own: isOwn || undefined,
    guest: (!!userHeader && !score.profile) || undefined,
  });
  const own = rows.find((row) => row.isOwn);
  const name = (profile && club.board.readerName(profile)) ?? null;
  return {
    today: club.daily.today,
    count: rows.length,
    entries: rows.slice(0, top).map(standingOf),
    own: own ? standingOf(own) : null,
    reader: {
      kind: profile ? 'account' : 'guest',
      profile: profile ?? null,
      name,
      mayName: true,
      mayPost: allowsGuests || !!profile,
    },
  };
}

function isFinished({ daily }: Club, date: string, replay: string | null): boolean {
  try {
    return !!replay && daily.isDealOf(date, verifyReplay(replay));
  } catch {
    return false;
  }
}

export function dayStandings(
  club: Club,
  visitor: Visitor,
  query: URLSearchParams,
): Omit<DayStandings, 'cards'> {
  const { daily, board } = club;
  const { firstDate, rule } = daily.settings;
  const date = query.get('date') ?? daily.today;
  checkDates(club, date, 1);
  const open = daily.openDates.includes(date);
  const cards = { deal: Number(query.get('deal')), rule: query.get('rule') ?? rule };
  if (open && query.has('deal') && !daily.isDealOf(date, cards)) {
    const reason = "The page's series, rule or difficulty is not that of the server's flags.";
    throw new Rejection('other-game', reason);
  }
  const rows = rankDay(board.on(date), visitor);
  const hasReplays =
    !open || rows.some((row) => row.isOwn) || isFinished(club, date, query.get('finished'));
  const edition = firstDate ? daysBetween(firstDate, date) + 1 : null;
  return { date, edition, open, ...standingsOf(club, visitor, rows, topOf(query), hasReplays) };
}

export function weekStandings(
  club: Club,
  visitor: Visitor,
  query: URLSearchParams,
): Omit<WeekStandings, 'counted'> {
  const week = query.get('week') ?? '';
  checkDates(club, week, 7);
  if (mondayOf(week) !== week) throw new Rejection('malformed', 'A week is named by its Monday.');
  const days = daysOfWeek(week, club.daily.today).map((date) => club.board.on(date));
  return { week, ...standingsOf(club, visitor, rankWeek(days, visitor), topOf(query)) };
}
