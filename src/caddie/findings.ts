// What the caddie finds in finished holes, as evidence for `judgePlayer`.
import { shuffle } from '../engine/deal.js';
import { refuse } from '../engine/errors.js';
import { positionsOf } from '../engine/position.js';
import { verifyReplay, type VerifiedReplay } from '../engine/replay.js';
import { solve } from '../solver/solve.js';
import { finish } from '../solver/task.js';
import { costPlays } from './costs.js';
import { CADDIE_VERSION } from './version.js';

/** Plain JSON, which may be kept for as long as its `version` is `CADDIE_VERSION`. */
export interface Finding {
  replay: string;
  version: number;
  /** These four are as in `analyseReplay`. */
  strokes: number;
  best: number;
  lost: number;
  luck: number;
  /** How many moves were not the caddie's first choice, even if they cost nothing. */
  departures: number;
}

type Hole = VerifiedReplay & { replay: string };

function examineDeal(holes: Hole[]): Finding[] {
  const [deal, { rule }] = [shuffle(holes[0].deal), holes[0]];
  const best = solve(deal, rule).strokes;
  const plays = holes.map(({ moves }) => ({ positions: positionsOf(deal, rule, moves), moves }));
  return finish(costPlays(plays)).map(({ strokes, lost, luck, moves, advice }, index) => ({
    replay: holes[index].replay,
    version: CADDIE_VERSION,
    strokes,
    best,
    lost,
    luck,
    departures: moves.filter(({ move }, at) => advice[at] && advice[at].choices[0].move !== move)
      .length,
  }));
}

/** Yields a finding for each different replay, a deal at a time: plays of one deal share the work. */
export function* examineHoles(replays: readonly string[]): Generator<Finding, void, void> {
  if (!Array.isArray(replays)) refuse('replays', replays, 'an array');
  const deals = new Map<string, Hole[]>();
  for (const replay of new Set<string>(replays)) {
    const hole = { ...verifyReplay(replay), replay };
    const key = `${hole.deal} ${hole.rule}`;
    deals.set(key, [...(deals.get(key) ?? []), hole]);
  }
  for (const holes of deals.values()) yield* examineDeal(holes);
}
