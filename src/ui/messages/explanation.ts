// The caddie's advice, and the answer to "Why?", in words. Each speaks only of what is on screen.
import type { Advice } from '../../caddie/advice.js';
import { countLeads, type Demonstration, type Way } from '../../caddie/demonstration.js';
import { choiceOf, explain, firstMoveOf, type Explanation } from '../../caddie/explain.js';
import { cardsOf, plannedLine, type Plan } from '../../caddie/lines.js';
import { sightOf } from '../../caddie/sight.js';
import { rankOf, type Card } from '../../engine/cards.js';
import { playableColumns, type Column, type Move, type Position } from '../../engine/position.js';
import type { Words } from './words.js';

export const describeMove = ({ say, card }: Words, { columns }: Position, move: Move): string =>
  move === 'flip' ? say('advice-flip') : say('advice-take', { card: card(columns[move].at(-1)!) });

function describeTie(words: Words, { columns }: Position, moves: Move[]): string {
  const [card, other] = moves.flatMap((move) =>
    move === 'flip' ? [] : words.card(columns[move].at(-1)!),
  );
  return words.say(other ? 'advice-either' : 'advice-or-flip', { card, other });
}

const explained = new WeakMap<Advice, { lines: string; explanation: Explanation }>();

/** Finding a reason takes milliseconds, and a screen says it again at every draw. */
function explainOnce(position: Position, plan: Plan, played?: Column[]): Explanation {
  const lines = [plannedLine(plan), played].map(String).join('/');
  const known = explained.get(plan[0]);
  if (known?.lines === lines) return known.explanation;
  const explanation = explain(sightOf(position), plan, played);
  explained.set(plan[0], { lines, explanation });
  return explanation;
}

/** The move to make, and its reason, if there is a choice to speak of. */
export function describeAdvice(
  words: Words,
  position: Position,
  plan: Plan,
  played?: Column[],
): string {
  const { say } = words;
  const { line, other, reason } = explainOnce(position, plan, played);
  const n = line.length;
  const [first] = cardsOf(position.columns, line);
  if (n === position.cardsLeft) return say('advice-clears', { card: words.card(first) });
  // Where a move was played, the sentence is about that move, whatever else would have done.
  const second = played ? choiceOf(plan, played) : plan[0].choices.at(1);
  if (second && !second.givesUp)
    return describeTie(words, position, [firstMoveOf(line), second.move]);
  if (!n) {
    if (!other) return say('mustFlip');
    const saved = reason.kind === 'bridge' ? reason.card : cardsOf(position.columns, other)[0];
    return say('advice-save', { card: words.card(saved) });
  }
  const card = words.card(first);
  switch (reason.kind) {
    case 'longer':
      return say('advice-chain', { card, n });
    case 'bridge':
      return say('advice-bridge', { card, other: words.card(reason.card) });
    case 'stranded':
      if (reason.card === first) return say('advice-stranded', { card });
      // A card that fits already needs no other to get it out.
      return playableColumns(position).some((at) => position.columns[at].at(-1) === reason.card)
        ? say('advice-chain', { card, n })
        : say('advice-frees', { card, other: words.card(reason.card) });
    case 'variety':
      return say('advice-setup', { card });
    case 'setup':
    case 'taller':
    case 'long-run':
      return say(`advice-${reason.kind}`, { card });
    default:
      return n > 1 && !position.chain
        ? say('advice-chain', { card, n })
        : say('advice-take', { card });
  }
}

export const takenIn = (steps: Way['steps']): Card[] =>
  steps.filter((step) => typeof step === 'string');

export const supposedIn = (steps: Way['steps']): number[] =>
  steps.filter((step) => typeof step === 'number');

/** What the two endings show. */
export function describePoint(words: Words, { point, ways, behind }: Demonstration): string {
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
      return say(`point-${behind > 0 ? 'wait' : 'setup'}${second ? 's' : ''}`, { first, second });
    }
    case 'long-run':
      return say('point-later');
    default:
      return say(`point-${point.kind}`, { n: mine - theirs });
  }
}

/** What the point is worth, where the two endings alone leave a doubt. It may be empty. */
export function describeWorth(
  { say, tenths }: Words,
  { point, ways, behind }: Demonstration,
): string {
  const winsBack = behind > 0 ? say('worth-later', { n: behind }) : '';
  switch (point.kind) {
    case 'setup': {
      const [mine, theirs] = point.means;
      const n = supposedIn(ways[1].steps).length;
      // Cards that are left stay until their flip comes, so its chance of being next would mislead.
      if (behind > 0) return say('worth-wait');
      const chance = n > 1 ? '' : say('worth-chance', { n: point.alike, total: point.total });
      // The averages are told only if their tenths show that the caddie comes out ahead.
      const gain =
        mine - theirs > behind + 0.1
          ? say('worth-flips', { n, mine: tenths(mine), theirs: tenths(theirs) })
          : '';
      return `${chance} ${gain}`.trim();
    }
    case 'bridge': {
      const [mine, theirs] = [0, 1].map((way) => countLeads(point, way));
      return `${say('worth-leads', { mine, theirs })} ${winsBack}`.trim();
    }
    case 'catches-up':
      return '';
    default:
      return winsBack;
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
      const hosts = countLeads(point, way);
      return say(hosts ? 'ending-strands' : 'ending-loses', { n: hosts });
    }
    case 'taller': {
      const [first, second] = point.pairs[way].map(({ length }) => length);
      return say('ending-columns', { first, second });
    }
    case 'variety':
      return say('ending-ranks', { n: lit.length });
    default:
      if (point.kind === 'long-run' && lit.length === 1)
        return say('ending-top', { card: words.card(lit[0]) });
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
