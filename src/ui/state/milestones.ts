// What makes a result one to remember.
import { resultsOf } from '../../play/game/game.js';
import { totalsOf, type HoleResult } from '../../play/game/reports.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import { isOursToCount, type Journal } from '../../play/journal/facts.js';
import { bestRoundOf, latestTime, spreadOf, standingOf } from '../../play/journal/totals.js';
import { isRoundTotal } from './standings.js';
import type { View } from './view.js';

export interface Milestone {
  name: 'firstClear' | 'bestHoleYet' | 'bestRoundYet' | 'streakReached';
  /** A streak's length. */
  n: number;
}

const isMarkedStreak = (days: number): boolean =>
  days === 7 || days === 30 || (days > 0 && days % 100 === 0);

/** Better than every other hole under its rule, of which there is at least one. */
function isBestHole(journal: Journal, { rule, strokes }: HoleResult): boolean {
  const [lowest] = spreadOf(journal, rule);
  const carried = journal.carried.tallies.filter((tally) => tally.rule === rule);
  return (
    lowest?.strokes === strokes &&
    lowest.holes === 1 &&
    carried.every(({ bestHole }) => bestHole === null || bestHole > strokes) &&
    standingOf(journal, [rule]).holes > 1
  );
}

function isBestRound(journal: Journal, { game, state }: Snapshot): boolean {
  const others = {
    size: journal.holes.size,
    get: (key: string) => journal.holes.get(key),
    values: () => [...journal.holes.values()].filter((fact) => fact.game !== game.log.id),
  };
  const best = bestRoundOf({ ...journal, holes: others }, state.rule);
  return best !== null && totalsOf(state.results).strokes < best;
}

/** Only the latest first attempt has any: the totals no longer tell what an older one achieved. */
export function milestonesOf(
  { journal, daily }: Pick<View, 'journal' | 'daily'>,
  table: Snapshot,
): Milestone[] {
  const { game, result } = table;
  const fact = resultsOf(game).at(-1);
  if (result?.attempt !== 1 || !fact || !isOursToCount(fact) || fact.at < latestTime(journal))
    return [];
  const n =
    daily.owns(result) && fact.ending.mark === 'on-time' ? daily.streak(journal).current : 0;
  const isFirstClear = result.cleared && standingOf(journal).clears === 1;
  const reached: [Milestone['name'], boolean][] = [
    ['firstClear', isFirstClear],
    ['bestHoleYet', !isFirstClear && isBestHole(journal, result)],
    ['bestRoundYet', isRoundTotal(table) && isBestRound(journal, table)],
    ['streakReached', isMarkedStreak(n)],
  ];
  return reached.filter(([, isReached]) => isReached).map(([name]) => ({ name, n }));
}
