import { isScoringOpen } from './new-facts.js';
import { gameOf, resultsOf, type Game } from './game.js';
import type { HoleFact, Journal } from '../journal/facts.js';
import { caughtUp, holesOf } from '../journal/lookup.js';
import type { Seat } from '../opening/seat.js';
import { compareProgress, isTouched, type GameLog } from './log.js';
import { pageRound, pageRoundPrefix } from './page-round.js';

const isSamePlay = (a: GameLog, b: GameLog): boolean =>
  compareProgress(a, b) === 0 && a.line === b.line && a.played === b.played;

/** Whether no card lies differently. */
export const isSamePlace = (a: Game, b: Game): boolean =>
  a.log.hole === b.log.hole && a.log.attempt === b.log.attempt && a.position === b.position;

/** Facts that the journal has lost stay, so that a round can be finished, but no longer count. */
function laterCopy(mine: Game, journal: Journal): Game | undefined {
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

/** Tabs that have each dealt a page's own round all play the one that is begun first. */
function begunInAnotherTab({ log, holes }: Game, journal: Journal, seat: Seat): Game | undefined {
  const isFree = log.id.startsWith(pageRoundPrefix(seat)) && !isTouched(log) && !holes.length;
  return isFree ? pageRound(journal, seat) : undefined;
}

/** The game on a table, brought up to date with the journal; or undefined if it is so already. */
export const follow = (mine: Game, journal: Journal, seat: Seat): Game | undefined =>
  laterCopy(mine, journal) ?? begunInAnotherTab(mine, journal, seat);
