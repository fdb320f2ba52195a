import { addDays } from '../../shared/dates.js';
import { gameKey } from '../setup/setup.js';
import { findGame, hasResult, type Game } from '../game/game.js';
import type { Journal, SavedGame } from '../journal/facts.js';
import { isUnderWay, isWaiting, latestFirst } from '../journal/lookup.js';
import { isDiscarded } from '../journal/notes.js';
import type { Context } from './context.js';
import { kindOf } from '../setup/kinds.js';
import { isAtHome } from './seat.js';

/** A daily that was left longer ago than this is for the archive. */
const DAYS_DAILY_IS_OFFERED = 30;

/**
 * What the title screen offers to go back to, the latest first: every round and recent daily under
 * way on the site, and this element's last game and last scorecard. With no menu, only its own games
 * and those that it could have dealt, since its page may have moved.
 */
export function gamesOnOffer(journal: Journal, { seat, daily, disabled }: Context): Game[] {
  const since = addDays(daily.today, -DAYS_DAILY_IS_OFFERED);
  const games = latestFirst(journal).filter(
    (game) => !kindOf(game).isDated || daily.dateAt(game.savedAt) >= since,
  );
  const own = games.filter((game) => isAtHome(game, seat));
  const isAllowed = (game: SavedGame): boolean =>
    !disabled.includes('menu') ||
    own.includes(game) ||
    gameKey(game) === gameKey({ seed: game.seed, ...seat.attributes });
  const isOffered = (game: SavedGame): boolean =>
    isWaiting(journal, game) ||
    (game === own[0] && isUnderWay(journal, game) && !isDiscarded(journal, game));
  const lastRound = own.filter((game) => kindOf(game).holes > 1 && !isUnderWay(journal, game));
  return [...games.filter(isAllowed).filter(isOffered), ...lastRound.slice(0, 1)]
    .flatMap(({ id }) => findGame(journal, id) ?? [])
    .filter((game) => !kindOf(game.log).isDated || game.log.attempt > 1 || !hasResult(game));
}
