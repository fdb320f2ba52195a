import { rankOf } from '../engine/cards.js';
import type { Column } from '../engine/position.js';
import { longestLine, plannedLine, sightAfter, type Plan } from './lines.js';
import { reasonFor, type Reason } from './reasons.js';
import type { Sight } from './sight.js';

export interface Explanation {
  /** The caddie's line. */
  line: Column[];
  /** The line that the reason compares it with, if it needs one. */
  other?: Column[];
  reason: Reason;
}

interface Alternative {
  line: Column[];
  isWorse: boolean;
}

/** What a player would do instead: the longest chain, wherever it parts from the caddie's. */
function tempting(sight: Sight, plan: Plan): Alternative | undefined {
  const planned = plannedLine(plan);
  const alternatives = plan.flatMap(({ choices }, step) =>
    choices.slice(1).map(({ givesUp, chain }) => {
      const start = [...planned.slice(0, step), ...chain.slice(0, 1)];
      const { rule, columns, waste } = sightAfter(sight, start);
      // A move that is as good is so only if it goes on as the caddie would.
      const rest =
        givesUp && chain.length ? longestLine(rule, columns, rankOf(waste)) : chain.slice(1);
      return { line: [...start, ...rest], isWorse: givesUp > 0, step };
    }),
  );
  const [longest] = alternatives
    .filter(({ line, isWorse, step }) => line.length > planned.length || (isWorse && !step))
    .sort((a, b) => b.line.length - a.line.length);
  return longest ?? alternatives.find(({ step }) => !step);
}

/** The caddie's line, and why it beats the line that was `played`, or else the most tempting. */
export function explain(sight: Sight, plan: Plan, played?: Column[]): Explanation {
  const line = plannedLine(plan);
  const mine = sightAfter(sight, line);
  if (!mine.columns.flat().length) return { line, other: played, reason: { kind: 'clears' } };
  const other = played ? { line: played, isWorse: true } : tempting(sight, plan);
  if (!other) return { line, reason: { kind: 'only-move' } };
  const theirs = sightAfter(sight, other.line);
  const tie: Reason = { kind: other.line.length ? 'tie' : 'tie-flip' };
  const reason = other.isWorse ? reasonFor(mine, theirs, sight) : tie;
  return { line, other: other.line, reason };
}
