import type { Snapshot } from '../../play/game/snapshot.js';
import type { Milestone } from '../state/milestones.js';
import { isRoundTotal } from '../state/standings.js';
import type { View } from '../state/view.js';

/** Under a round's total, what one hole achieved must name that hole. */
export function describeMilestone(
  { words }: Pick<View, 'words'>,
  table: Snapshot,
  { name, n }: Milestone,
): string {
  const text = words.say(name, { n });
  if (!isRoundTotal(table) || name === 'bestRoundYet') return text;
  const { hole, holes } = table.state;
  return words.labelled(words.say('holeOf', { n: hole, holes }), text);
}
