import { TABLE_CARDS } from '../../engine/deal.js';
import { playableColumns } from '../../engine/position.js';
import type { Game } from '../../play/game/game.js';
import type { Journal } from '../../play/journal/facts.js';
import { settingsOf } from '../../play/journal/lookup.js';
import { standingOf } from '../../play/journal/totals.js';
import type { Tip } from './view.js';

/** The tip that matters just now, for a player who has never finished a hole and has not seen it. */
export function tipFor({ over, position }: Game, journal: Journal): Tip | undefined {
  const seen = settingsOf(journal);
  const hasSeenAll = seen.tipTake && seen.tipFlip && seen.tipScore;
  if (over || hasSeenAll || standingOf(journal).holes) return undefined;
  const canTake = playableColumns(position).length > 0;
  if (!canTake && !seen.tipFlip) return 'tipFlip';
  if (canTake && !seen.tipTake) return 'tipTake';
  return position.cardsLeft < TABLE_CARDS && !seen.tipScore ? 'tipScore' : undefined;
}
