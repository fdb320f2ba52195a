import type { Journal } from '../play/journal/facts.js';
import { settingsOf } from '../play/journal/lookup.js';
import { standingOf } from '../play/journal/totals.js';
import type { GameState } from '../play/reports.js';
import type { Tip } from './view.js';

/** The tip that matters just now, for a player who has never finished a hole and has not seen it. */
export function tipFor(
  { over, playable, longestChain }: GameState,
  journal: Journal,
): Tip | undefined {
  if (over || standingOf(journal).holes) return undefined;
  const seen = settingsOf(journal);
  if (!playable.length && !seen.tipFlip) return 'tipFlip';
  if (playable.length && !seen.tipTake) return 'tipTake';
  return longestChain && !seen.tipScore ? 'tipScore' : undefined;
}
