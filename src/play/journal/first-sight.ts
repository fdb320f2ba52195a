// Which holes were played on cards that were new to the player. A deal's number fixes its cards,
// whatever the mode, rule or scoring.
import type { GameLog } from '../game/log.js';
import { holeKey, isFinished, type FinishedFact, type Journal } from './facts.js';
import { seenAt } from './notes.js';
import { finishedHoles } from './totals.js';

/** A move or a hint tells something of the stock. Being dealt the cards does not. */
const hasShownStock = ({ line, hints }: GameLog): boolean => line !== '' || hints > 0;

/** By deal, when it was first finished or left in mid-hole. */
function firstSightings(journal: Journal, finished: FinishedFact[]): Map<number, number> {
  const times = new Map<number, number>();
  const add = (deal: number, at: number): unknown =>
    times.set(deal, Math.min(at, times.get(deal) ?? at));
  for (const { ending, at } of finished) add(ending.deal, at);
  for (const game of journal.games.values()) {
    const result = journal.holes.get(holeKey({ game: game.id, hole: game.hole }));
    if (hasShownStock(game) && !isFinished(result)) add(game.deal, game.savedAt);
  }
  return times;
}

/** The finished holes whose deal the player had not seen before, the latest first. */
export function firstSights(journal: Journal): FinishedFact[] {
  const finished = finishedHoles(journal);
  const times = firstSightings(journal, finished);
  // Of two that ended in the same millisecond, one takes the deal's time away from the other.
  const isFirst = ({ ending: { deal }, at }: FinishedFact): boolean =>
    times.get(deal) === at && times.delete(deal) && at < seenAt(journal, deal);
  return finished.filter(isFirst);
}

/** Whether any game but this one has shown the player its cards. */
export const wasSeenElsewhere = (journal: Journal, { id, deal }: GameLog): boolean =>
  [...journal.games.values()].some(
    (game) => game.id !== id && game.deal === deal && hasShownStock(game),
  ) || [...journal.holes.values()].some(({ game, ending }) => game !== id && ending?.deal === deal);
