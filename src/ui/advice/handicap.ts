import { countedHoles, handicapAt } from '../state/handicap.js';
import type { View } from '../state/view.js';
import type { Searches } from './searches.js';
import { verdictsOn, type Findings } from './wanted.js';

/** The records may change while a hole is judged, so each turn looks at them afresh. */
export async function findHandicap(
  latestView: () => View,
  searches: Searches,
  findings: Findings,
): Promise<number | null> {
  for (;;) {
    const view = latestView();
    const holes = countedHoles(view);
    const handicap = handicapAt(holes);
    if (handicap !== undefined) return handicap;
    const replays = holes.map(({ replay }) => replay);
    await searches.inSpareTime(verdictsOn(view, replays, findings)[0]);
  }
}
