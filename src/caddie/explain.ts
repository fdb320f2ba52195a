import type { Column, Move } from '../engine/position.js';
import type { Choice } from './advice.js';
import { cardsOf, longestAfter, plannedLine, sightAfter, takeSame, type Plan } from './lines.js';
import { reasonFor, type Reason } from './reasons.js';
import type { Sight } from './sight.js';

export interface Explanation {
  /** The caddie's line. */
  line: Column[];
  /** The line that the reason compares it with, which begins with another move, if there is one. */
  other?: Column[];
  reason: Reason;
}

export const firstMoveOf = (line: Column[]): Move => line[0] ?? 'flip';

export const choiceOf = ([{ choices }]: Plan, line: Column[]): Choice =>
  choices.find(({ move }) => move === firstMoveOf(line))!;

/**
 * How to go on from a move, for a fair comparison. A move as good as the caddie's takes the same
 * cards if it can. A worse one runs to its end, as a player would take it.
 */
export function lineFrom(sight: Sight, plan: Plan, { move, chain, givesUp }: Choice): Column[] {
  const line = plannedLine(plan);
  if (move === 'flip' || (!givesUp && !line.includes(move))) return chain;
  const taken = cardsOf(sight.columns, line);
  const columns = sight.columns.map((cards) =>
    cards.filter((card) => givesUp || taken.includes(card)),
  );
  const run = [move, ...longestAfter({ ...sight, columns }, [move])];
  const isSame = takeSame(run, line);
  return (givesUp ? !isSame && run.length > chain.length : isSame) ? run : chain;
}

/** What a player would do instead: the longest chain that is worse, or else another, or else a flip. */
function tempting(sight: Sight, plan: Plan): Column[] | undefined {
  const others = plan[0].choices
    .slice(1)
    .map((choice) => lineFrom(sight, plan, choice))
    .sort((a, b) => b.length - a.length);
  return others.find((line) => line.length && choiceOf(plan, line).givesUp) ?? others.at(0);
}

/** The caddie's line, and why it beats the line that was `played`, or else the most tempting. */
export function explain(sight: Sight, plan: Plan, played?: Column[]): Explanation {
  const line = plannedLine(plan);
  const other = played ?? tempting(sight, plan);
  if (!other) return { line, reason: { kind: 'only-move' } };
  const choice = choiceOf(plan, other);
  // Only the first move is known to be as good, and what was played after it may not have been.
  if (!choice.givesUp)
    return { line, other: lineFrom(sight, plan, choice), reason: { kind: 'tie' } };
  return {
    line,
    other,
    reason: reasonFor(sightAfter(sight, line), sightAfter(sight, other), sight),
  };
}
