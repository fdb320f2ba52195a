// Merging gives the same journal in any order, and any number of times.
import { compareProgress } from '../game/log.js';
import { setupOf } from '../setup/setup.js';
import { byText, isEmpty, mergeCarried, NOTHING_CARRIED } from './carried.js';
import { holeKey, isNamed } from './facts.js';
import type { Counting, HoleFact, Holes, Journal, SavedGame, SettingFact } from './facts.js';
import { mapOf, withHoles } from './lazy-holes.js';
import { compareOutlines, findSettled, firmerCounting, joinRows } from './settled.js';
import { settledName, outlineOf, rowsOf, writeRow } from './settled.js';

interface Facts extends Partial<Pick<Journal, 'settled' | 'balanceReset' | 'carried'>> {
  settings?: SettingFact[];
  games?: SavedGame[];
  holes?: HoleFact[];
}

/** The last resort between two facts that nothing else tells apart, whatever their fields' order. */
function byContent(a: object, b: object): number {
  const textOf = (fact: object): string => Object.entries(fact).sort().join();
  return byText(textOf(a), textOf(b));
}

const laterSetting = (a: SettingFact, b: SettingFact): SettingFact =>
  (a.at - b.at || byContent(a, b)) >= 0 ? a : b;

/** The copy that is further on, with the later time: a game never ages by being merged. */
function laterGame(a: SavedGame, b: SavedGame): SavedGame {
  const order =
    compareProgress(a, b) || a.ms - b.ms || byContent({ ...a, savedAt: 0 }, { ...b, savedAt: 0 });
  const later = order >= 0 ? a : b;
  const savedAt = Math.max(a.savedAt, b.savedAt);
  return savedAt === later.savedAt ? later : { ...later, savedAt };
}

/** A fact that does not change stays the same object, which is how `difference` knows it. */
function countedAlsoAs(fact: HoleFact, other: Counting): HoleFact {
  const counting = firmerCounting(fact.counting, other);
  return counting === fact.counting ? fact : { ...fact, counting };
}

function standingHole(a: HoleFact, b: HoleFact): HoleFact {
  const order =
    compareOutlines(outlineOf(a), outlineOf(b)) ||
    byContent({ ...setupOf(a), ...a.ending }, { ...setupOf(b), ...b.ending });
  return order <= 0 ? countedAlsoAs(a, b.counting) : countedAlsoAs(b, a.counting);
}

/** The facts of `added` that `known` lacks, or that stand in place of its own. */
function news<Fact>(
  known: { get(key: string): Fact | undefined },
  added: Iterable<Fact>,
  keyOf: (fact: Fact) => string,
  choose: (a: Fact, b: Fact) => Fact,
): Map<string, Fact> {
  const changes = new Map<string, Fact>();
  for (const fact of added) {
    const key = keyOf(fact);
    const present = known.get(key);
    const chosen = present && present !== fact ? choose(present, fact) : fact;
    if (chosen !== present) changes.set(key, chosen);
  }
  return changes;
}

/** Copies `known` only if something is new, so that whatever was worked out from it still holds. */
const extended = <Fact>(
  known: ReadonlyMap<string, Fact>,
  changes: Map<string, Fact>,
): ReadonlyMap<string, Fact> => (changes.size ? new Map([...known, ...changes]) : known);

const keyOfSetting = ({ name }: SettingFact): string => name;
const idOfGame = ({ id }: SavedGame): string => id;

function index<Fact>(
  facts: Fact[],
  keyOf: (fact: Fact) => string,
  choose: (a: Fact, b: Fact) => Fact,
): ReadonlyMap<string, Fact> {
  const byKey = new Map<string, Fact>();
  facts.forEach((fact) => {
    const key = keyOf(fact);
    const present = byKey.get(key);
    byKey.set(key, present ? choose(present, fact) : fact);
  });
  return byKey;
}

export function journalOf({ settings = [], games = [], holes = [], ...rest }: Facts): Journal {
  return {
    settings: index(settings, keyOfSetting, laterSetting),
    games: index(games, idOfGame, laterGame),
    holes: index(holes, holeKey, standingHole),
    settled: rest.settled ?? '',
    balanceReset: rest.balanceReset ?? { at: 0, carried: 0 },
    carried: rest.carried ?? NOTHING_CARRIED,
  };
}

export const EMPTY_JOURNAL = journalOf({});

/** A hole that one side has settled and the other has whole must be left in one form only. */
function withoutOverlap(journal: Journal, suspects: Holes): Journal {
  let holes: Map<string, HoleFact> | undefined;
  const [rows, whole]: string[][] = [[], []];
  for (const suspect of suspects.values()) {
    const settled = !isNamed(suspect.game) && findSettled(journal.settled, settledName(suspect));
    if (!settled) continue;
    const key = holeKey(suspect);
    const fact = journal.holes.get(key) as HoleFact;
    holes ??= mapOf(journal.holes);
    if (compareOutlines(outlineOf(fact), settled) <= 0) {
      holes.set(key, countedAlsoAs(fact, settled.counting));
      whole.push(settledName(fact));
    } else {
      holes.delete(key);
      rows.push(writeRow(settledName(fact), outlineOf(fact)));
    }
  }
  if (!holes) return journal;
  return { ...journal, holes, settled: joinRows(rowsOf(journal.settled).concat(rows), whole) };
}

/** Quickest with the larger journal first. */
export function merge(a: Journal, b: Journal): Journal {
  const [resetA, resetB] = [a.balanceReset, b.balanceReset];
  const holes = news(a.holes, b.holes.values(), holeKey, standingHole);
  const merged: Journal = {
    settings: extended(
      a.settings,
      news(a.settings, b.settings.values(), keyOfSetting, laterSetting),
    ),
    games: extended(a.games, news(a.games, b.games.values(), idOfGame, laterGame)),
    holes: holes.size ? withHoles(a.holes, holes) : a.holes,
    settled:
      a.settled && b.settled ? joinRows(rowsOf(a.settled + b.settled)) : a.settled || b.settled,
    balanceReset: (resetA.at - resetB.at || resetA.carried - resetB.carried) >= 0 ? resetA : resetB,
    carried: mergeCarried(a.carried, b.carried),
  };
  return merged.settled ? withoutOverlap(merged, (b.settled ? merged : b).holes) : merged;
}

export function mergeAll(journals: Journal[]): Journal {
  const sizeOf = ({ holes, settled }: Journal): number => holes.size + settled.length;
  const [largest = EMPTY_JOURNAL, ...rest] = [...journals].sort((a, b) => sizeOf(b) - sizeOf(a));
  return merge(largest, rest.reduce(merge, EMPTY_JOURNAL));
}

/** The least that must be merged into `known` to make `merged`, which was made from it. */
export function difference(merged: Journal, known: Journal): Journal {
  // Most changes leave the long lists as they were.
  const holes = merged.holes === known.holes ? [] : [...merged.holes.values()];
  const rows = merged.settled === known.settled ? [] : rowsOf(merged.settled);
  const knownRows = new Set(rows.length ? rowsOf(known.settled) : []);
  const isCarried = JSON.stringify(merged.carried) === JSON.stringify(known.carried);
  return journalOf({
    settings: [...merged.settings.values()].filter((it) => it !== known.settings.get(it.name)),
    games: [...merged.games.values()].filter((it) => it !== known.games.get(it.id)),
    holes: holes.filter((it) => it !== known.holes.get(holeKey(it))),
    settled: rows.filter((row) => !knownRows.has(row)).join(''),
    balanceReset: merged.balanceReset === known.balanceReset ? undefined : merged.balanceReset,
    carried: isCarried ? undefined : merged.carried,
  });
}

/** Those of some facts that would be new to a journal. */
export const newTo = (known: Journal, facts: Journal): Journal =>
  difference(merge(known, facts), known);

export const hasFacts = ({ settings, games, holes, ...rest }: Journal): boolean =>
  settings.size + games.size + holes.size + rest.settled.length + rest.balanceReset.at > 0 ||
  !isEmpty(rest.carried);
