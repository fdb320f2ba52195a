// The caddie's advice, and the answer to "Why?", in words. Each speaks only of what is on screen.
import type { Demonstration, Way } from '../../caddie/demonstration.js';
import { explain, firstMoveOf } from '../../caddie/explain.js';
import { cardsOf, type Plan } from '../../caddie/lines.js';
import { sightOf } from '../../caddie/sight.js';
import { rankOf, type Card } from '../../engine/cards.js';
import type { Column, Move, Position } from '../../engine/position.js';
import type { Words } from './words.js';

export const describeMove = ({ say, card }: Words, { columns }: Position, move: Move): string =>
  move === 'flip' ? say('advice-flip') : say('advice-take', { card: card(columns[move].at(-1)!) });

/** The move to make, and its reason, if there is a choice to speak of. */
export function describeAdvice(
  words: Words,
  position: Position,
  plan: Plan,
  played?: Column[],
): string {
  const { say } = words;
  const { line, other, reason } = explain(sightOf(position), plan, played);
  const plain = describeMove(words, position, firstMoveOf(line));
  if (!line.length) {
    if (!other) return say('mustFlip');
    const saved = reason.kind === 'bridge' ? reason.card : cardsOf(position.columns, other)[0];
    return reason.kind === 'tie' ? plain : say('advice-save', { card: words.card(saved) });
  }
  const [first] = cardsOf(position.columns, line);
  const [card, n] = [words.card(first), line.length];
  if (n === position.cardsLeft) return say('advice-clears', { card });
  switch (reason.kind) {
    case 'longer':
      return say('advice-chain', { card, n });
    case 'bridge':
      return say('advice-bridge', { card, other: words.card(reason.card) });
    case 'stranded':
      return reason.card === first
        ? say('advice-stranded', { card })
        : say('advice-frees', { card, other: words.card(reason.card) });
    case 'variety':
      return say('advice-setup', { card });
    case 'setup':
    case 'taller':
    case 'long-run':
      return say(`advice-${reason.kind}`, { card });
    default:
      return n > 1 && !position.chain ? say('advice-chain', { card, n }) : plain;
  }
}

export const takenIn = (steps: Way['steps']): Card[] =>
  steps.filter((step) => typeof step === 'string');

export const supposedIn = (steps: Way['steps']): number[] =>
  steps.filter((step) => typeof step === 'number');

/** What the two endings show. */
export function describePoint(words: Words, { point, ways }: Demonstration): string {
  const { say, card, rank } = words;
  const [mine, theirs] = ways.map(({ steps }) => takenIn(steps).length);
  switch (point.kind) {
    case 'bridge': {
      const [[target, another], saved] = [point.targets, card(point.card)];
      return another
        ? say('point-bridges', { card: saved, rank: rank(rankOf(target)) })
        : say('point-bridge', { card: saved, other: card(target) });
    }
    case 'stranded':
      return say('point-stranded', { card: card(point.card) });
    case 'setup': {
      // The other way never clears, so it has every flip.
      const [first, second] = supposedIn(ways[1].steps).map(rank);
      return say(second ? 'point-setups' : 'point-setup', { first, second });
    }
    default:
      return say(`point-${point.kind}`, { n: mine - theirs });
  }
}

/** How the caddie's way (0) or the other (1) ends. */
export function describeEnding(words: Words, { point, ways }: Demonstration, way: number): string {
  const { say } = words;
  const { steps, lit } = ways[way];
  const n = takenIn(steps).length;
  switch (point.kind) {
    case 'clears':
      return say(way ? 'ending-leaves' : 'ending-clears', { n: ways[0].steps.length - n });
    case 'bridge':
      return say(way ? 'ending-spends' : 'ending-saves', { card: words.card(point.card) });
    case 'stranded': {
      if (!way) return say('ending-frees', { card: words.card(point.card) });
      const hosts = point.hosts.length + point.inStock.length;
      return say(hosts ? 'ending-strands' : 'ending-loses', { n: hosts });
    }
    case 'taller': {
      const [first, second] = point.pairs[way].map(({ length }) => length);
      return say('ending-columns', { first, second });
    }
    case 'variety':
      return say('ending-ranks', { n: lit.length });
    default:
      if (!n) return say('ending-nothing');
      return say(point.kind === 'setup' ? 'ending-total' : 'ending-takes', { n });
  }
}

/** Some steps of a way, for a screen reader. */
export const narrateSteps = ({ say, card, rank }: Words, steps: Way['steps']): string =>
  steps
    .map((step) =>
      typeof step === 'number'
        ? say('supposedFlip', { rank: rank(step) })
        : say('advice-take', { card: card(step) }),
    )
    .join(' ') || say('advice-flip');
