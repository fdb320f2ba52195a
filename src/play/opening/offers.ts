import { findGame, hasResult, type Game } from '../game/game.js';
import type { Journal, SavedGame } from '../journal/facts.js';
import { isUnderWay, isWaiting, latestFirst } from '../journal/lookup.js';
import { isDiscarded } from '../journal/notes.js';
import type { Context } from './choose.js';
import { kindOf } from '../setup/kinds.js';
import { isAtHome } from './seat.js';

/**
 * What the title screen offers to go back to, the latest first: every round and daily under way on
 * the site, and this element's last game and last scorecard. With no menu, only its own games.
 */
export function gamesOnOffer(journal: Journal, { seat, disabled }: Context): Game[] {
  const games = latestFirst(journal);
  const own = games.filter((game) => isAtHome(game, seat));
  const isOffered = (game: SavedGame): boolean =>
    isWaiting(journal, game) ||
    (game === own[0] && isUnderWay(journal, game) && !isDiscarded(journal, game));
  const lastRound = own.filter((game) => kindOf(game).holes > 1 && !isUnderWay(journal, game));
  return [...(disabled.includes('menu') ? own : games).filter(isOffered), ...lastRound.slice(0, 1)]
    .flatMap(({ id }) => findGame(journal, id) ?? [])
    .filter((game) => !kindOf(game.log).isDated || game.log.attempt > 1 || !hasResult(game));
}
