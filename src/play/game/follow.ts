import { isScoringOpen } from './new-facts.js';
import { gameOf, resultsOf, type Game } from './game.js';
import type { HoleFact, Journal } from '../journal/facts.js';
import { caughtUp, holesOf } from '../journal/lookup.js';
import { compareProgress, type GameLog } from './log.js';

const isSamePlay = (a: GameLog, b: GameLog): boolean =>
  compareProgress(a, b) === 0 && a.line === b.line && a.played === b.played;

/**
 * The game on a table, brought up to date with the journal; or undefined if it is so already.
 * Facts that the journal has lost stay, so that a round can be finished, but no longer count.
 */
export function follow(mine: Game, journal: Journal): Game | undefined {
  const known = holesOf(journal, mine.log.id);
  const lost = mine.holes
    .slice(known.length)
    .map((fact): HoleFact => (fact.counting === 'erased' ? fact : { ...fact, counting: 'erased' }));
  const holes = [...known, ...lost];
  const saved = journal.games.get(mine.log.id);
  const isTheirs =
    saved &&
    compareProgress(saved, mine.log) >= 0 &&
    (!isSamePlay(saved, mine.log) || saved.ms > mine.log.ms) &&
    saved.hole <= resultsOf({ holes }).length + 1;
  const log = caughtUp(isTheirs ? saved : mine.log, holes) as GameLog;
  const isSameFacts =
    holes.length === mine.holes.length && holes.every((f, i) => f === mine.holes[i]);
  if (log === mine.log && isSameFacts) return undefined;
  const game = gameOf(log, holes, mine);
  return isScoringOpen(game) ? { ...game, log: { ...log, scoring: mine.log.scoring } } : game;
}
