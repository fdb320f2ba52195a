import { isOpen } from '../dates.js';
import { dailyIn, isDisabled, type Game } from '../game.js';
import type { MessageKey } from '../messages/en.js';
import type { Board } from './board.js';

/** Whether the hole counts, in one line for the game's table: on a phone the board is out of sight. */
export function footnoteOf({ cards, entrant }: Board, game: Game): MessageKey | undefined {
  const state = dailyIn(game);
  if (!state) return undefined;
  const { seed: date, attempt, undos, hints, over } = state;
  if (!isOpen(date, game.today)) return date < game.today ? 'footClosed' : 'footNotCounted';
  const isPlayedAgain = attempt > 1 || (!over && (cards.on(date) ?? entrant.places.get(date)));
  if (isPlayedAgain || undos || hints) return 'footNotCounted';
  return isDisabled(game, 'undo') && isDisabled(game, 'hint') ? 'footCounted' : 'footNoHelp';
}
