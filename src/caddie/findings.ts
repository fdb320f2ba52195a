// What the caddie finds in finished holes, as evidence for `judgePlayer`.
import { shuffle } from '../engine/deal.js';
import { refuse } from '../engine/errors.js';
import { legalMoves, positionsOf } from '../engine/position.js';
import { verifyReplay, type VerifiedReplay } from '../engine/replay.js';
import { solve } from '../solver/solve.js';
import { finish } from '../solver/task.js';
import { weighMoves } from './advice.js';
import { sightOf, sum } from './sight.js';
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
  /** How many times the player had more than one legal move. */
  decisions: number;
  /** How many of those times they did not play the caddie's first choice. */
  departures: number;
}

type Play = VerifiedReplay & { replay: string };

function examineDeal(plays: Play[]): Finding[] {
  const [deal, { rule }] = [shuffle(plays[0].deal), plays[0]];
  const best = solve(deal, rule).strokes;
  return plays.map(({ replay, strokes, moves }) => {
    const positions = positionsOf(deal, rule, moves);
    const expected = finish(weighMoves(sightOf(positions[0]))).choices[0].strokes;
    const decisions = moves.flatMap((move, at) => {
      if (legalMoves(positions[at]).length < 2) return [];
      const { choices } = finish(weighMoves(sightOf(positions[at])));
      const place = choices.findIndex((choice) => choice.move === move);
      return { cost: choices[place].givesUp, isDeparture: place > 0 };
    });
    const lost = sum(decisions.map(({ cost }) => cost));
    return {
      replay,
      version: CADDIE_VERSION,
      strokes,
      best,
      lost,
      luck: strokes - expected - lost,
      decisions: decisions.length,
      departures: decisions.filter(({ isDeparture }) => isDeparture).length,
    };
  });
}

/** Yields a finding for each different replay, a deal at a time: plays of one deal share the work. */
export function* examineHoles(replays: readonly string[]): Generator<Finding, void, void> {
  if (!Array.isArray(replays)) refuse('replays', replays, 'an array');
  const deals = new Map<string, Play[]>();
  for (const replay of new Set<string>(replays)) {
    const play = { ...verifyReplay(replay), replay };
    const key = `${play.deal} ${play.rule}`;
    deals.set(key, [...(deals.get(key) ?? []), play]);
  }
  for (const plays of deals.values()) yield* examineDeal(plays);
}
