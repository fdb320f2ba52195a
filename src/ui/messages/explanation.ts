// The caddie's line and its reason, in words.
import type { Explanation } from '../../caddie/explain.js';
import { cardsOf } from '../../caddie/lines.js';
import type { Reason } from '../../caddie/reasons.js';
import type { Column, Position } from '../../engine/position.js';
import type { Words } from './words.js';

type Table = Pick<Position, 'columns' | 'stockLeft'>;

function describeReason(words: Words, reason: Exclude<Reason, { kind: 'clears' }>): string {
  if (reason.kind === 'only-move') return words.say('reason-only-move');
  return words.say(`why-${reason.kind}`, {
    ...('card' in reason && { card: words.card(reason.card) }),
    ...('rank' in reason && { rank: words.rank(reason.rank) }),
    ...('second' in reason && { second: words.rank(reason.second) }),
    ...('count' in reason && { n: reason.count }),
    ...('other' in reason && { other: reason.other }),
  });
}

/** What to do up to the next flip, and why. */
export function describeExplanation(
  words: Words,
  { stockLeft }: Table,
  { line: { length: n }, reason }: Explanation,
): string {
  const { say } = words;
  if (reason.kind === 'clears') return say('reason-clears', { n });
  if (reason.kind === 'only-move' && !n) return say('mustFlip');
  const plan = n ? say(stockLeft ? 'lineTakes' : 'lineEnds', { n }) : say('lineFlips');
  return `${plan} ${describeReason(words, reason)}`;
}

/** What the numbers on the cards show, for a screen reader. */
export function listLines(words: Words, { columns }: Table, { line, other }: Explanation): string {
  const list = (key: 'lineCards' | 'otherCards', takes: Column[] = []): string[] => {
    const cards = cardsOf(columns, takes).map(words.card).join(', ');
    return cards ? [words.say(key, { cards })] : [];
  };
  return [...list('lineCards', line), ...list('otherCards', other)].join(' ');
}
