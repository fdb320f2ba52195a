// The kinds of mistake that a player makes again and again.
import type { Move, Position } from '../engine/position.js';
import { isMarked, type Blame } from './analysis.js';
import { explain, type Explanation } from './explain.js';
import { HABITS, type Habit } from './habit-names.js';
import { lineOf } from './lines.js';
import type { Reason } from './reasons.js';
import { sightOf, sum } from './sight.js';

export { HABITS, type Habit };

/** A marked move of a hole, by its index, that came of a habit. */
export interface Fault {
  habit: Habit;
  index: number;
  cost: number;
}

/** The habit that cost most, and its faults, the costliest first. */
export interface Lesson<Of extends Fault = Fault> {
  habit: Habit;
  faults: Of[];
  cost: number;
}

const HABIT_BEHIND: Partial<Record<Reason['kind'], Habit>> = {
  longer: 'short',
  clears: 'short',
  bridge: 'spending',
  setup: 'setup',
  variety: 'setup',
  stranded: 'stranding',
  taller: 'shallow',
};

export function habitOf({ line, other, reason }: Explanation): Habit | undefined {
  if (!other?.length) return 'flipping';
  // To go on where the caddie stops is to spend cards, whatever they were wanted for.
  return line.every((column, at) => column === other[at]) ? 'spending' : HABIT_BEHIND[reason.kind];
}

/** None or one. It takes a search, so a hole's moves are asked about one at a time. */
export function faultsAt(
  positions: Position[],
  moves: Move[],
  index: number,
  move: Blame,
): Fault[] {
  if (!isMarked(move)) return [];
  const played = lineOf(moves.slice(index));
  const habit = habitOf(explain(sightOf(positions[index]), move.plan!, played));
  return habit ? [{ habit, index, cost: move.cost }] : [];
}

export function lessonOf<Of extends Fault>(all: Of[]): Lesson<Of> | undefined {
  const [costliest] = HABITS.map((habit) => {
    const faults = all.filter((fault) => fault.habit === habit).sort((a, b) => b.cost - a.cost);
    return { habit, faults, cost: sum(faults.map(({ cost }) => cost)) };
  }).sort((a, b) => b.cost - a.cost);
  return costliest.cost ? costliest : undefined;
}
