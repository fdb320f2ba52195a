import type { Move, Position } from '../engine/position.js';
import { strokesOf } from '../engine/scoring.js';
import type { Task } from '../solver/task.js';
import { weighMoves, type Advice, type Weigh } from './advice.js';
import { costOf, type CostedMove, type Totals } from './costs.js';
import { planFor, type Plan } from './lines.js';
import { sightOf, sum, type Sight } from './sight.js';

export type Grade = 'best' | 'fine' | 'slip' | 'mistake' | 'blunder';

export interface Blame extends CostedMove {
  grade: Grade;
  /** What the caddie would have done, if the move cost anything. */
  plan?: Plan;
}

export interface JudgedMove extends Blame {
  /** Expected strokes before the move, which is the last move's `after`. */
  before: number;
  /** Expected strokes once its card is seen: `before + cost + luck`. */
  after: number;
  /** What a flip's card gave (below zero) or took. 0 for a take. */
  luck: number;
  /** For the position before the move. */
  advice: Advice;
}

/** For a hole that is not over, `strokes` are those now expected. */
export interface Analysis extends Totals {
  moves: JudgedMove[];
}

export function gradeOf(cost: number): Grade {
  if (cost >= 1.5) return 'blunder';
  if (cost >= 0.5) return 'mistake';
  if (cost >= 0.2) return 'slip';
  return cost ? 'fine' : 'best';
}

/** Whether a move is a slip or worse, which a review marks. */
export const isMarked = ({ grade }: Blame): boolean => grade !== 'best' && grade !== 'fine';

const expectedOf = (position: Position, { choices }: Advice): number =>
  choices[0]?.strokes ?? strokesOf(position);

/** A forced move needs no advice. */
export function* blameFor(
  move: Move,
  sight: Sight,
  advice: Advice | undefined,
  weigh: Weigh,
): Task<Blame> {
  const { cost, better } = costOf(move, advice);
  const plan = cost ? yield* planFor(sight, advice!, weigh) : undefined;
  return { move, cost, better, grade: gradeOf(cost), plan };
}

/** Judges each move, first to last. `positions` is the opening and then the one after each move. */
export function* judgeHole(
  positions: readonly Position[],
  moves: readonly Move[],
  onJudged?: (judged: JudgedMove, index: number) => void,
  weigh: Weigh = weighMoves,
): Task<Analysis> {
  let advice = yield* weigh(sightOf(positions[0]));
  const expected = expectedOf(positions[0], advice);
  const judged: JudgedMove[] = [];
  let before = expected;
  for (const move of moves) {
    const position = positions[judged.length + 1];
    const blame = yield* blameFor(move, sightOf(positions[judged.length]), advice, weigh);
    const next = yield* weigh(sightOf(position));
    // A take shows nothing new, so a difference too small to blame waits for the next flip.
    const isSettled = move === 'flip' || !next.choices.length;
    const after = isSettled ? expectedOf(position, next) : before + blame.cost;
    const luck = after - before - blame.cost;
    judged.push({ ...blame, before, after, luck, advice });
    onJudged?.(judged.at(-1)!, judged.length - 1);
    [advice, before] = [next, after];
  }
  return {
    strokes: before,
    expected,
    lost: sum(judged.map(({ cost }) => cost)),
    luck: sum(judged.map(({ luck }) => luck)),
    moves: judged,
  };
}
