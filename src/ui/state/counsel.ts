import type { Advice } from '../../caddie/advice.js';
import { explain, type Explanation } from '../../caddie/explain.js';
import type { Plan } from '../../caddie/lines.js';
import { sightOf } from '../../caddie/sight.js';
import type { Position } from '../../engine/position.js';
import type { Game } from '../../play/game/game.js';
import type { Hint } from '../../solver/hint.js';

/** A hint, or the caddie's advice, for the position on the table. */
export type Counsel =
  | { from: 'hint'; hint: Hint }
  /** A first answer, given while a slow search goes on, has no plan and no explanation. */
  | { from: 'caddie'; advice: Advice; plan?: Plan; explanation?: Explanation };

export const counselFor = (position: Position, plan: Plan): Counsel => ({
  from: 'caddie',
  advice: plan[0],
  plan,
  explanation: explain(sightOf(position), plan),
});

/** The rest of the caddie's line, if the move just made was its first. */
export function counselAfter({ moves, position }: Game, counsel?: Counsel): Counsel | undefined {
  const [first, ...rest] = (counsel?.from === 'caddie' && counsel.plan) || [];
  const isFollowed = rest.length && first.choices[0].move === moves.at(-1);
  return isFollowed ? counselFor(position, rest) : undefined;
}
