import { RULE_NAMES } from '../../engine/rules.js';
import { everyTopTen } from './carried.js';
import { counts, holeKey, isNamed, isOursToCount } from './facts.js';
import type { HoleFact, Journal, SavedGame } from './facts.js';
import { hasLapsed, holesOf, isWaiting, isWorthKeeping, latestFirst } from './lookup.js';
import { journalOf } from './merge.js';
import { isRival, withoutOldNotes } from './notes.js';
import { joinRows, settledName, outlineOf, rowsOf, writeRow } from './settled.js';
import { bestWholeRound, finishedHoles, historyRowOf } from './totals.js';
import { keepingOf, kindOf } from '../setup/kinds.js';

const RECENT_HOLES = 200;
const RECENT_GAMES = 30;

/** A game under way is pushed out only by others of its kind, and a one-try game by none. */
function gamesToKeep(journal: Journal): SavedGame[] {
  const counted = new Map<object, number>();
  const hasRoom = (game: SavedGame): boolean => {
    const row = keepingOf(game);
    const count = (counted.get(row) ?? 0) + 1;
    counted.set(row, count);
    return count <= row.keptUnderWay;
  };
  // Dropping a game that is played only once would give a second first attempt at it.
  const isKept = (game: SavedGame): boolean =>
    (isNamed(game.id) ? isWorthKeeping : isWaiting)(journal, game);
  return latestFirst(journal).filter(
    (game, index) =>
      !hasLapsed(journal, game.id) && ((isKept(game) && hasRoom(game)) || index < RECENT_GAMES),
  );
}

function holesToKeep(journal: Journal, games: SavedGame[]): Set<string> {
  const finished = finishedHoles(journal);
  const facts: HoleFact[] = [
    ...finished.filter(({ game }) => !isNamed(game)).slice(0, RECENT_HOLES),
    ...RULE_NAMES.flatMap((rule) => bestWholeRound(journal, rule) ?? []),
    ...games.flatMap(({ id }) => holesOf(journal, id)),
  ];
  const best = everyTopTen(finished.filter(isOursToCount).map(historyRowOf));
  return new Set([...facts.map(holeKey), ...best.map(({ id }) => id)]);
}

/** The same totals in less room: old games and notes are dropped, and old holes lose their replays. */
export function settle(journal: Journal): Journal {
  const games = gamesToKeep(journal);
  const kept = holesToKeep(journal, games);
  const holes = new Map<string, HoleFact>();
  const rows = rowsOf(journal.settled);
  for (const fact of journal.holes.values()) {
    const key = holeKey(fact);
    if (isNamed(key) || kept.has(key)) holes.set(key, fact);
    else if (counts(fact)) rows.push(writeRow(settledName(fact), outlineOf(fact)));
  }
  const settings = withoutOldNotes(journal.settings);
  return {
    ...journal,
    settings,
    games: journalOf({ games }).games,
    holes,
    settled: joinRows(rows),
  };
}

/**
 * Forgets every record and rival. Settings and games stay, and so do the holes that must not be played for
 * the record again, though they count no more: one-try games, and dailies from `since` on.
 */
export function erase(journal: Journal, since: string): Journal {
  const isPastDaily = (game: SavedGame | HoleFact): boolean =>
    kindOf(game).isDated && game.seed < since;
  const games = latestFirst(journal).filter(
    (game) => !isPastDaily(game) || isWorthKeeping(journal, game),
  );
  const ids = new Set(games.map(({ id }) => id));
  const holes = [...journal.holes.values()]
    .filter((fact) => ids.has(fact.game) || (isNamed(fact.game) && !isPastDaily(fact)))
    .map((fact): HoleFact => ({ ...fact, counting: 'erased' }));
  const settings = [...journal.settings.values()].filter((fact) => !isRival(fact));
  return journalOf({ settings, games, holes });
}
