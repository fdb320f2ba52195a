import type { Advice } from '../../caddie/advice.js';
import type { Plan } from '../../caddie/lines.js';
import type { Move } from '../../engine/position.js';
import type { Game } from '../../play/game/game.js';
import type { Hint } from '../../solver/hint.js';

/** A hint, or the caddie's advice, for the position on the table. */
export type Counsel =
  | { from: 'hint'; hint: Hint }
  /** A first answer, given while a slow search goes on, has no plan. */
  | { from: 'caddie'; advice: Advice; plan?: Plan };

/** The setting that says that the player has been told how this help differs from the other. */
export const TIP_ABOUT = { hint: 'tipHint', caddie: 'tipCaddie' } as const;

export const counselFor = (plan: Plan): Counsel => ({ from: 'caddie', advice: plan[0], plan });

export const suggestedBy = (counsel: Counsel): Move =>
  counsel.from === 'hint' ? counsel.hint.move : counsel.advice.choices[0].move;

/** The rest of the caddie's line, if the move just made was its first. */
export function counselAfter({ moves }: Game, counsel?: Counsel): Counsel | undefined {
  const [first, ...rest] = (counsel?.from === 'caddie' && counsel.plan) || [];
  const isFollowed = rest.length && first.choices[0].move === moves.at(-1);
  return isFollowed ? counselFor(rest) : undefined;
}
