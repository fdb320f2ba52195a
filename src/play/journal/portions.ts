// Ways to divide a journal: for an erasure that spares later play, and for play that changes hands.
import { isTouched } from '../game/log.js';
import { NOTHING_CARRIED } from './carried.js';
import { counts, holeKey, type Journal, type SettingFact } from './facts.js';
import { journalOf } from './merge.js';
import { isRival } from './notes.js';
import { rowsOf, timeOfRow } from './settled.js';

/** The facts that are later than a time. Format 1's totals have no time, so they count as the earliest. */
export const factsAfter = (journal: Journal, time: number): Journal =>
  journalOf({
    settings: [...journal.settings.values()].filter(({ at }) => at > time),
    games: [...journal.games.values()].filter(({ savedAt }) => savedAt > time),
    holes: [...journal.holes.values()].filter(({ at }) => at > time),
    settled: rowsOf(journal.settled)
      .filter((row) => timeOfRow(row) > time)
      .join(''),
    balanceReset: journal.balanceReset.at > time ? journal.balanceReset : undefined,
    carried: time ? undefined : journal.carried,
  });

/** The ids of the games that have a hole that counts, or an attempt under way. */
export const playedIn = ({ games, holes }: Journal): string[] => [
  ...[...holes.values()].filter(counts).map(({ game }) => game),
  ...[...games.values()].filter((game) => isTouched(game) && !game.isOver).map(({ id }) => id),
];

/** Those games, with all their holes. */
export const gamesIn = ({ games, holes }: Journal, ids: Set<string>): Journal =>
  journalOf({
    games: [...games.values()].filter(({ id }) => ids.has(id)),
    holes: [...holes.values()].filter(({ game }) => ids.has(game)),
  });

const isPersonal = (fact: SettingFact): boolean => fact.name === 'playerName' || isRival(fact);

/** A journal without a portion of it. It keeps the settings that say nothing of who played. */
export function without(journal: Journal, portion: Journal): Journal {
  const rows = new Set(rowsOf(portion.settled));
  return journalOf({
    settings: [...journal.settings.values()].filter(
      (fact) => !(isPersonal(fact) && portion.settings.has(fact.name)),
    ),
    games: [...journal.games.values()].filter(({ id }) => !portion.games.has(id)),
    holes: [...journal.holes.values()].filter((fact) => !portion.holes.get(holeKey(fact))),
    settled: rowsOf(journal.settled)
      .filter((row) => !rows.has(row))
      .join(''),
    balanceReset: portion.balanceReset.at ? undefined : journal.balanceReset,
    carried: portion.carried === NOTHING_CARRIED ? journal.carried : undefined,
  });
}
