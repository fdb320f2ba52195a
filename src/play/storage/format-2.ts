// A journal as JSON. Storage and exported files share this form.
import type { Task } from '../../solver/task.js';
import { runsOf, type Run } from '../daily/streak.js';
import { byText, isEmpty, mergeCarried, NOTHING_CARRIED } from '../journal/carried.js';
import type { CarriedRecords } from '../journal/carried.js';
import type { BalanceReset, HoleFact, Journal, SavedGame, SettingFact } from '../journal/facts.js';
import { counts, dailyId, isFinished } from '../journal/facts.js';
import { LazyHoles, mapOf, type UnreadDailies } from '../journal/lazy-holes.js';
import { EMPTY_JOURNAL, journalOf, merge } from '../journal/merge.js';
import { isSoundRow, joinRows, rowsOf } from '../journal/settled.js';
import { isBalanceReset, isCarriedBalance, isHistoryItem, isHoleFact } from './checks.js';
import { isSavedGame, isSetting, isTally } from './checks.js';
import { isHoleRow, readHoleRow, writeHoleRow } from './hole-rows.js';
import { isObject, isText, orNull, type Salvage } from './schema.js';
import { isDate } from '../../shared/dates.js';

export const FORMAT_VERSION = 2;

interface HoleGroup {
  series: string | null;
  rows: string[];
  /** In storage only: says that these are dailies' results, and which days they marked. */
  runs?: Run[];
}

/** How far a browser has read the log on its site's server. See docs/reference/club-protocol.md. */
export interface Bookmark {
  era: number;
  cursor: number;
}

export interface Document {
  version: number;
  settings: SettingFact[];
  games: SavedGame[];
  holes: HoleGroup[];
  settled?: string;
  balanceReset?: BalanceReset;
  carried?: CarriedRecords;
  /** In storage only: says that the site's server has these facts. */
  bookmark?: Bookmark;
}

const inKeyOrder = <Fact>(facts: ReadonlyMap<string, Fact>): Fact[] =>
  [...facts.keys()].sort().map((key) => facts.get(key) as Fact);

const withSortedFields = <Fact extends object>(fact: Fact): Fact =>
  Object.fromEntries(Object.entries(fact).sort(([a], [b]) => byText(a, b))) as Fact;

/** Whether an early one marks the streak depends on the day, so it cannot be summed up. */
const canStayUnread = (fact: HoleFact): boolean =>
  isFinished(fact) && fact.game === dailyId(fact) && fact.ending.mark !== 'early';

function bySeries(facts: HoleFact[]): [series: string | null, facts: HoleFact[]][] {
  const groups = new Map<string | null, HoleFact[]>();
  for (const fact of facts) {
    if (!groups.get(fact.series)?.push(fact)) groups.set(fact.series, [fact]);
  }
  return [...groups];
}

function groupsOf(facts: HoleFact[], isForStorage: boolean): HoleGroup[] {
  const isApart = (fact: HoleFact): boolean => isForStorage && canStayUnread(fact);
  const marksStreak = (fact: HoleFact): boolean => counts(fact) && fact.ending?.mark === 'on-time';
  return [
    ...bySeries(facts.filter((fact) => !isApart(fact))).map(([series, group]) => ({
      series,
      rows: group.map(writeHoleRow),
    })),
    ...bySeries(facts.filter(isApart)).map(([series, group]) => ({
      series,
      rows: group.map(writeHoleRow),
      runs: runsOf(group.filter(marksStreak).map(({ seed }) => seed)),
    })),
  ];
}

/** Equal journals give equal documents, whatever order their facts came in. */
export function documentOf(journal: Journal, isForStorage = false): Document {
  const { settled, balanceReset, carried } = journal;
  return {
    version: FORMAT_VERSION,
    settings: inKeyOrder(journal.settings).map(withSortedFields),
    games: inKeyOrder(journal.games).map(withSortedFields),
    holes: groupsOf(inKeyOrder(mapOf(journal.holes)), isForStorage),
    settled: settled || undefined,
    balanceReset: balanceReset.at ? withSortedFields(balanceReset) : undefined,
    carried: isEmpty(carried)
      ? undefined
      : {
          tallies: carried.tallies.map(withSortedFields),
          history: carried.history.map(withSortedFields),
          dailies: carried.dailies,
          balances: carried.balances.map(withSortedFields),
        },
  };
}

function unreadDailies({ series, rows, runs = [] }: HoleGroup): UnreadDailies {
  const facts = Array<HoleFact | undefined>(rows.length);
  const at = (index: number): HoleFact => (facts[index] ??= readHoleRow(rows[index], series));
  return { series, runs, count: rows.length, at };
}

/** For a document that is known to be just as this release wrote it. */
export function trustedJournal({ holes: groups, ...rest }: Document): Journal {
  const holes = groups.flatMap(({ series, rows, runs }) =>
    runs ? [] : rows.map((row) => readHoleRow(row, series)),
  );
  const unread = groups.filter(({ runs }) => runs).map(unreadDailies);
  const journal = journalOf({ ...rest, holes });
  return unread.length ? { ...journal, holes: new LazyHoles(journal.holes, unread) } : journal;
}

/** The lists that format 1's records and `carried` have in common. */
export const salvageTotals = (
  salvage: Salvage,
  found: Record<string, unknown>,
  balances: unknown,
): CarriedRecords =>
  mergeCarried(NOTHING_CARRIED, {
    tallies: salvage.list(found.tallies, isTally),
    history: salvage.list(found.history, isHistoryItem),
    dailies: salvage.list(found.dailies, isDate),
    balances: salvage.list(balances, isCarriedBalance),
  });

const isGroup = (group: unknown): boolean => isObject(group) && orNull(isText)(group.series);

/** For any other. Every game and hole is played through, which is slow enough to pause in. */
export function* checkedJournal(salvage: Salvage): Task<Journal> {
  const { fields } = salvage;
  const holes: HoleFact[] = [];
  for (const { series, rows } of salvage.list<HoleGroup>(fields.holes, isGroup)) {
    for (const row of salvage.list<string>(rows, isHoleRow)) {
      holes.push(...salvage.list<HoleFact>([readHoleRow(row, series)], isHoleFact));
      yield;
    }
  }
  const games: SavedGame[] = [];
  for (const game of salvage.list(fields.games, isObject)) {
    games.push(...salvage.list<SavedGame>([game], isSavedGame));
    yield;
  }
  const settled = salvage.value<string>(fields.settled, (text) => typeof text === 'string') ?? '';
  const carried = salvage.value<Record<string, unknown>>(fields.carried, isObject);
  const journal = journalOf({
    settings: salvage.list(fields.settings, isSetting),
    games,
    holes,
    settled: joinRows(salvage.list(rowsOf(settled), (row) => isSoundRow(row as string))),
    balanceReset: salvage.value(fields.balanceReset, isBalanceReset),
    carried: carried && salvageTotals(salvage, carried, carried.balances),
  });
  // Merging sorts out any hole that is there both whole and settled.
  return merge(EMPTY_JOURNAL, journal);
}
