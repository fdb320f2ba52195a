// Which cards each day has. A day that has begun never changes them.
import type { Cards, Change } from '../../../src/club/protocol.js';
import { dailyDeal } from '../../../src/engine.js';
import { addDays } from '../../../src/shared/dates.js';
import { writing, type Club } from '../context.js';
import { openDates, scoredDay } from './calendar.js';

type Setup = Omit<Change, 'from'>;

/** Finding a deal takes a search. Only open days are dealt, so this gains one entry a day. */
const deals = new Map<string, number>();

function dealOf(date: string, series: string | undefined, setup: Setup): number {
  const key = JSON.stringify([date, series, setup]);
  const deal = deals.get(key) ?? dailyDeal(date, { series, ...setup }).number;
  deals.set(key, deal);
  return deal;
}

export const changesOf = ({ db, series }: Club): Promise<Change[]> =>
  db
    .selectFrom('changes')
    .select(['from', 'rule', 'difficulty'])
    .where('series', '=', series)
    .orderBy('from')
    .execute();

export function setupOn(date: string, changes: Change[]): Setup {
  const { rule, difficulty } = changes.findLast(({ from }) => from <= date) ?? changes[0];
  return { rule, difficulty };
}

export async function cardsOn(club: Club, date: string): Promise<Cards> {
  const kept = await club.db
    .selectFrom('days')
    .select(['deal', 'rule', 'difficulty'])
    .where((where) => where.and({ series: club.series, date }))
    .executeTakeFirst();
  if (kept) return kept;
  const setup = setupOn(date, await changesOf(club));
  const isOpen = openDates(club).includes(date);
  return { deal: isOpen ? dealOf(date, club.settings.series, setup) : null, ...setup };
}

export const isPlayedOn = (cards: Cards, hole: { deal: number; rule: string }): boolean =>
  hole.deal === cards.deal && hole.rule === cards.rule;

const isSame = (a: Setup, b: Setup): boolean => a.rule === b.rule && a.difficulty === b.difficulty;

/** Makes the settings' rule and difficulty the club's: from tomorrow, or at once if nobody has played. */
export async function recordChange(club: Club): Promise<void> {
  const { series, settings } = club;
  const { rule, difficulty } = settings;
  const latest = (await changesOf(club)).at(-1);
  // With nothing to write, a server can start on a full disk.
  if (latest && isSame(latest, settings)) return;

  await writing(club, async (club) => {
    const { db } = club;
    const lastScored = await scoredDay(club, 'last');
    // After a change of time zone, a day that has scores may lie ahead.
    const today = lastScored && lastScored > club.today() ? lastScored : club.today();
    const stored = lastScored ? await changesOf(club) : [];
    const changes = stored.filter(({ from }, index) => !index || from <= today);
    const current = changes.at(-1);
    if (!current) changes.push({ from: today, rule, difficulty });
    else if (!isSame(current, settings)) {
      const from = addDays(current.from > today ? current.from : today, 1);
      changes.push({ from, rule, difficulty });
      console.warn(
        `The ${rule} rule and ${difficulty} difficulty start on ${from}. ` +
          'Today and earlier days keep their cards.',
      );
    }
    await db.deleteFrom('changes').where('series', '=', series).execute();
    await db
      .insertInto('changes')
      .values(changes.map((change) => ({ series, ...change })))
      .execute();
  });
}
