// A page's own seeded round is one round in all of a browser's tabs, and another on another device.
import type { Journal } from '../journal/facts.js';
import { isWaiting, latestFirst } from '../journal/lookup.js';
import type { Seat } from '../opening/seat.js';
import { findGame, type Game } from './game.js';

/** How its id starts. The rest is random. */
export const pageRoundPrefix = ({ slot }: Seat): string => `${slot}~`;

/** The page's own round, if it is under way. It may have been played last at another address. */
export function pageRound(journal: Journal, seat: Seat): Game | undefined {
  const saved = latestFirst(journal).find(
    (game) => game.id.startsWith(pageRoundPrefix(seat)) && isWaiting(journal, game),
  );
  return saved && findGame(journal, saved.id);
}
