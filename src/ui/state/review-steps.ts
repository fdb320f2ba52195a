// Every way in which a player can move about a review, as pure functions.
import type { JudgedMove } from '../../caddie/analysis.js';
import { faultsAt } from '../../caddie/habits.js';
import { advance, type Move } from '../../engine/position.js';
import type { PlayedHole } from '../../play/setup/shown-replay.js';
import type { Solution } from '../../solver/search.js';
import { isGood } from './puzzle.js';
import { isAtLineEnd, mistakesOf, type JudgedHole, type Place, type Review } from './review.js';

export type Step =
  | { type: 'back' }
  | { type: 'pick'; index: number }
  /** Through the moves, the mistakes or the best line: whichever is showing. */
  | { type: 'step'; by: number }
  | { type: 'practise' }
  | { type: 'try'; move: Move }
  | { type: 'reveal' }
  /** Starts or pauses the best line. */
  | { type: 'watch' }
  /** The best line's own next move, while it plays. */
  | { type: 'tick' };

/** A step by the player, or what a search has found. */
export type ReviewChange =
  | Step
  | { type: 'judged'; index: number; move: JudgedMove; isOwn?: boolean }
  | { type: 'line'; index: number; line: Solution };

export const SUMMARY = { pane: 'summary' } as const;

export const reviewOf = ({ positions, moves, seconds }: PlayedHole): Review => ({
  positions,
  moves,
  seconds,
  judged: [],
  faults: [],
  lines: {},
  place: SUMMARY,
});

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

const picked = ({ moves }: Review, index: number): Place => ({
  pane: 'move',
  index: within(index, moves.length),
});

export const practising = (index?: number, first?: number): Place =>
  index === undefined ? SUMMARY : { pane: 'practice', index, first: first ?? index };

function stepped(review: Review, by: number, isPlaying = false): Place {
  const { place, lines, moves } = review;
  switch (place.pane) {
    case 'summary':
      return picked(review, by > 0 ? 0 : moves.length);
    case 'move':
      return picked(review, place.index + by);
    case 'practice': {
      const mistakes = mistakesOf(review);
      return practising(mistakes[mistakes.indexOf(place.index) + by], place.first);
    }
    case 'line': {
      const length = lines[place.index]?.moves.length ?? 0;
      const along = within(place.along + by, length);
      return { ...place, along, isPlaying: isPlaying && along < length };
    }
  }
}

function tried({ place, judged }: Review, move: Move): Place {
  if (place.pane !== 'practice' || place.outcome || !judged[place.index]) return place;
  const choice = judged[place.index].advice.choices.find((legal) => legal.move === move);
  return { ...place, tried: { move }, outcome: choice && isGood(choice) ? 'found' : undefined };
}

function watched(review: Review): Place {
  const { place, moves } = review;
  if (place.pane === 'practice' || isAtLineEnd(review)) return place;
  if (place.pane === 'line') return { ...place, isPlaying: !place.isPlaying };
  // Nothing follows the final position, so from there the line is the whole hole's.
  const index = place.pane === 'move' && place.index < moves.length ? place.index : 0;
  return { pane: 'line', index, along: 0, isPlaying: true, origin: place };
}

export function placeAfter(review: Review, step: Step): Place {
  const { place } = review;
  switch (step.type) {
    case 'back':
      return place.pane === 'line' ? place.origin : SUMMARY;
    case 'pick':
      return picked(review, step.index);
    case 'step':
      return stepped(review, step.by);
    case 'practise':
      return practising(mistakesOf(review)[0]);
    case 'try':
      return tried(review, step.move);
    case 'reveal':
      return place.pane === 'practice' ? { ...place, tried: undefined, outcome: 'shown' } : place;
    case 'watch':
      return watched(review);
    case 'tick':
      return stepped(review, 1, true);
  }
}

/** A search that was stopped begins again from the first move. */
const withJudged = <Hole extends JudgedHole>(hole: Hole, index: number, move: JudgedMove): Hole =>
  index === hole.judged.length ? { ...hole, judged: [...hole.judged, move] } : hole;

export function reviewAfter(review: Review, change: ReviewChange): Review {
  const { own, lines } = review;
  if (change.type === 'judged') {
    const { index, move, isOwn } = change;
    if (isOwn && own) return { ...review, own: withJudged(own, index, move) };
    const next = withJudged(review, index, move);
    if (next === review) return review;
    const found = faultsAt(review.positions, review.moves, index, move);
    return { ...next, faults: [...review.faults, ...found] };
  }
  if (change.type !== 'line') return { ...review, place: placeAfter(review, change) };
  const { index, line } = change;
  const positions = [review.positions[index]];
  for (const move of line.moves) positions.push(advance(positions[positions.length - 1], move));
  return { ...review, lines: { ...lines, [index]: { ...line, positions } } };
}
