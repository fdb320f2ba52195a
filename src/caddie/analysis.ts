import type { Move, Position } from '../engine/position.js';
import { strokesOf } from '../engine/scoring.js';
import type { Task } from '../solver/task.js';
import { weighMoves, type Advice, type Weigh } from './advice.js';
import { planFor, type Plan } from './lines.js';
import { sightOf, sum } from './sight.js';

export type Grade = 'best' | 'fine' | 'slip' | 'mistake' | 'blunder';

export interface JudgedMove {
  move: Move;
  /** The strokes that the choice gave up, on what the player could know. */
  cost: number;
  /** The caddie's move, or `move` itself if that cost nothing. */
  better: Move;
  grade: Grade;
  /** Expected strokes before the move, which is the last move's `after`. */
  before: number;
  /** Expected strokes once its card is seen: `before + cost + luck`. */
  after: number;
  /** What a flip's card gave (below zero) or took. 0 for a take. */
  luck: number;
  /** For the position before the move. */
  advice: Advice;
  /** What the caddie would have done, if the move cost anything. */
  plan?: Plan;
}

export interface Analysis {
  /** Exactly `expected + lost + luck`. For a hole that is not over, the strokes now expected. */
  strokes: number;
  /** From the first position. */
  expected: number;
  lost: number;
  luck: number;
  moves: JudgedMove[];
}

export function gradeOf(cost: number): Grade {
  if (cost >= 1.5) return 'blunder';
  if (cost >= 0.5) return 'mistake';
  if (cost >= 0.2) return 'slip';
  return cost ? 'fine' : 'best';
}

/** Whether a move is a slip or worse, which a review marks. */
export const isMarked = ({ grade }: JudgedMove): boolean => grade !== 'best' && grade !== 'fine';

const expectedOf = (position: Position, { choices }: Advice): number =>
  choices[0]?.strokes ?? strokesOf(position);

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
    const cost = advice.choices.find((choice) => choice.move === move)!.givesUp;
    const better = cost ? advice.choices[0].move : move;
    const plan = cost
      ? yield* planFor(sightOf(positions[judged.length]), advice, weigh)
      : undefined;
    const next = yield* weigh(sightOf(position));
    // A take shows nothing new, so a difference too small to blame waits for the next flip.
    const isSettled = move === 'flip' || !next.choices.length;
    const after = isSettled ? expectedOf(position, next) : before + cost;
    const luck = after - before - cost;
    judged.push({ move, cost, better, grade: gradeOf(cost), before, after, luck, advice, plan });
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
