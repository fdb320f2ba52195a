import { isScoringOpen } from './new-facts.js';
import { gameOf, resultsOf, type Game } from './game.js';
import type { HoleFact, Journal } from '../journal/facts.js';
import { caughtUp, holesOf } from '../journal/lookup.js';
import { compareProgress, type GameRecord } from './log.js';

const isSamePlay = (a: GameRecord, b: GameRecord): boolean =>
  compareProgress(a, b) === 0 && a.line === b.line && a.played === b.played;

/**
 * The game on a table, brought up to date with the journal; or undefined if it is so already.
 * Facts that the journal has lost stay, so that a round can be finished, but no longer count.
 */
export function follow(mine: Game, journal: Journal): Game | undefined {
  const known = holesOf(journal, mine.record.id);
  const lost = mine.holes
    .slice(known.length)
    .map((fact): HoleFact => (fact.counting === 'erased' ? fact : { ...fact, counting: 'erased' }));
  const holes = [...known, ...lost];
  const saved = journal.games.get(mine.record.id);
  const isTheirs =
    saved &&
    compareProgress(saved, mine.record) >= 0 &&
    (!isSamePlay(saved, mine.record) || saved.ms > mine.record.ms) &&
    saved.hole <= resultsOf({ holes }).length + 1;
  const record = caughtUp(isTheirs ? saved : mine.record, holes) as GameRecord;
  const isSameFacts =
    holes.length === mine.holes.length && holes.every((f, i) => f === mine.holes[i]);
  if (record === mine.record && isSameFacts) return undefined;
  const game = gameOf(record, holes, mine);
  return isScoringOpen(game)
    ? { ...game, record: { ...record, scoring: mine.record.scoring } }
    : game;
}
