import type { Snapshot } from '../../play/game/snapshot.js';
import type { Opening } from '../../play/opening/opening.js';
import type { Phrase } from '../state/state.js';
import { describeToBeat } from './rivals.js';

/** What the player must be told of how their game was opened, other than a fault in its link. */
export function noticeOf(opening: Opening, table?: Snapshot): Phrase | undefined {
  const { lateRival, replayFault, playedUnder } = opening;
  if (lateRival && table) return (words) => describeToBeat(words, lateRival, table);
  if (replayFault) {
    const { illegalMove: n, isLink } = replayFault;
    return ({ say }) =>
      n ? say('badReplayMove', { n }) : say(isLink ? 'badReplayLink' : 'badReplay');
  }
  return playedUnder && (({ say }) => say('playedUnder', { scoring: say(playedUnder) }));
}
