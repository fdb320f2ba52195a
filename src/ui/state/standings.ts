// How the player stands against the rivals whose links they have opened.
import { sum } from '../../caddie/sight.js';
import { FLIPS } from '../../engine/deal.js';
import type { HoleResult } from '../../play/game/reports.js';
import type { Snapshot } from '../../play/game/snapshot.js';
import { strokesIn, type Challenge } from '../../play/links/challenge.js';

/** One player's first attempts at the holes that a result is about. */
export interface Standing {
  /** Undefined for the player. */
  rival?: Challenge;
  strokes: number;
  helped: boolean;
  replays: string[];
}

export const totalOf = (holes: { strokes: number }[]): number =>
  sum(holes.map(({ strokes }) => strokes));

export const hadHelp = ({ undos, hints }: HoleResult): boolean => undos + hints > 0;

/** The one to beat: the best over the whole game, and of equals the first to come. */
export const leaderOf = (rivals: Challenge[]): Challenge | undefined =>
  [...rivals].sort((a, b) => strokesIn(a) - strokesIn(b))[0];

/** Whether players are compared over a whole round, which a second try at its last hole leaves as it is. */
export const isRoundPlayed = ({ state }: Snapshot): boolean =>
  state.holes > 1 && state.results.length === state.holes;

/** Whether the result on the table is that of a whole round. */
export const isRoundTotal = (table: Snapshot): boolean =>
  isRoundPlayed(table) && table.state.attempt === 1;

/** The player first, and then each rival, the best first. The hole must have a result. */
export function standingsOf(table: Snapshot): Standing[] {
  const { hole, results } = table.state;
  const from = isRoundPlayed(table) ? 0 : hole - 1;
  const standing = (all: { strokes: number; helped: boolean; replay: string }[]): Standing => {
    const holes = all.slice(from, hole);
    const helped = holes.some(({ helped }) => helped);
    return { strokes: totalOf(holes), helped, replays: holes.map(({ replay }) => replay) };
  };
  const rivals = table.rivals.map((rival) => ({ ...standing(rival.holes), rival }));
  return [
    standing(results.map((result) => ({ ...result, helped: hadHelp(result) }))),
    ...rivals.sort((a, b) => a.strokes - b.strokes),
  ];
}

/**
 * How many cards the player was ahead of a rival as each of them turned the same card of the stock.
 * What the rival took on that card is left out, since it would give a move away.
 */
export function leadOver({ holes }: Challenge, { game }: Snapshot): number {
  const { position, log } = game;
  const theirs = holes[log.hole - 1].pace[FLIPS - position.stockLeft] ?? 0;
  return theirs - (position.cardsLeft + position.chain);
}
