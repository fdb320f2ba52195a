import type { Column, Move } from '../engine/position.js';
import type { Choice } from './advice.js';
import { plannedLine, sightAfter, type Plan } from './lines.js';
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

/** What a player would do instead: a longer chain, or else another card, or else a flip. */
function tempting([{ choices }]: Plan, line: Column[]): Column[] | undefined {
  const others = choices.slice(1).sort((a, b) => b.chain.length - a.chain.length);
  const worthTelling = others.find(
    ({ chain, givesUp }) => chain.length > line.length || (chain.length && givesUp),
  );
  return (worthTelling ?? others.at(0))?.chain;
}

/** The caddie's line, and why it beats the line that was `played`, or else the most tempting. */
export function explain(sight: Sight, plan: Plan, played?: Column[]): Explanation {
  const line = plannedLine(plan);
  const other = played ?? tempting(plan, line);
  if (!other) return { line, reason: { kind: 'only-move' } };
  const reason: Reason = choiceOf(plan, other).givesUp
    ? reasonFor(sightAfter(sight, line), sightAfter(sight, other), sight)
    : { kind: 'tie' };
  return { line, other, reason };
}
