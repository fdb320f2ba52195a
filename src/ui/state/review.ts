// A review as plain data, and what can be read from it.
import { isMarked, type JudgedMove } from '../../caddie/analysis.js';
import { lessonOf, type Fault } from '../../caddie/habits.js';
import type { Move, Position } from '../../engine/position.js';
import { writeReplay } from '../../engine/replay.js';
import type { Solution } from '../../solver/search.js';

export interface SummaryPlace {
  pane: 'summary';
}

/** Before one of the moves played, or one past the last for the final position. */
export interface MovePlace {
  pane: 'move';
  index: number;
}

/** Back before a mistake, looking for a better move. */
export interface PracticePlace {
  pane: 'practice';
  index: number;
  /** The move that this run of practice began with. */
  first: number;
  /** The last move tried, legal or not. Each try is a new object. */
  tried?: { move: Move };
  outcome?: 'found' | 'shown';
}

/** `along` moves down the line that sees the stock, which sets out from before move `index`. */
export interface LinePlace {
  pane: 'line';
  index: number;
  along: number;
  isPlaying: boolean;
  origin: SummaryPlace | MovePlace;
}

export type Place = SummaryPlace | MovePlace | PracticePlace | LinePlace;

/** Its positions are kept, since the board takes each new object for a move. */
export type Line = Solution & { positions: Position[] };

export interface JudgedHole {
  /** The opening position, and then the one after each move. */
  readonly positions: Position[];
  readonly moves: Move[];
  /** Fills from the first move on. */
  readonly judged: JudgedMove[];
}

export interface Review extends JudgedHole {
  readonly seconds: number;
  /** The judged moves that came of a habit. */
  readonly faults: Fault[];
  /** Set if the hole is not the player's: a rival's name, or null for a replay in a page. */
  readonly whose?: string | null;
  /** Whether Hint was used. It sees the stock, so its moves may be marked. */
  readonly isHinted?: boolean;
  /** The player's own hole, beside a rival's. */
  readonly own?: JudgedHole;
  /** The best lines found so far, by the index of the move that they set out from. */
  readonly lines: Record<number, Line | undefined>;
  readonly place: Place;
}

export const isJudged = ({ judged, moves }: JudgedHole): boolean => judged.length === moves.length;

export const isMistake = ({ grade }: JudgedMove): boolean =>
  grade === 'mistake' || grade === 'blunder';

/**
 * The indexes of the moves to practise: the first one, the rest of its habit, and then the other
 * mistakes and blunders, or slips if there is nothing worse. Within each, the costliest leads.
 * Practice begins with the costliest habit, unless it was opened on a move.
 */
export function mistakesOf({ judged, faults, place }: Review): number[] {
  const first = place.pane === 'practice' ? place.first : lessonOf(faults)?.faults[0].index;
  const habitAt = (at?: number): unknown => faults.find(({ index }) => index === at)?.habit;
  const habit = habitAt(first);
  const isWorthIt = judged.some(isMistake) ? isMistake : isMarked;
  const byCost = [...judged.keys()].sort((a, b) => judged[b].cost - judged[a].cost);
  return [
    ...new Set([
      ...byCost.filter((index) => index === first),
      ...byCost.filter((index) => habit && habitAt(index) === habit),
      ...byCost.filter((index) => isWorthIt(judged[index])),
    ]),
  ];
}

/** The summary is of the whole hole. */
export const indexOf = ({ place, moves }: Review): number =>
  place.pane === 'summary' ? moves.length : place.index;

const lineShown = ({ place, lines }: Review): Move[] =>
  (place.pane === 'line' && lines[place.index]?.moves.slice(0, place.along)) || [];

export function positionShown(review: Review): Position {
  const { place, lines, positions } = review;
  const onLine = place.pane === 'line' ? lines[place.index]?.positions[place.along] : undefined;
  return onLine ?? positions[indexOf(review)];
}

/** The moves that lead to the position shown. */
export const movesShown = (review: Review): Move[] => [
  ...review.moves.slice(0, indexOf(review)),
  ...lineShown(review),
];

/** The index of the first move at which the player and a rival chose differently, if they did. */
export function partingOf({ moves, own }: Review): number | undefined {
  const index = own ? moves.findIndex((move, at) => move !== own.moves[at]) : -1;
  return index < 0 ? undefined : index;
}

/** The whole hole from its summary, and elsewhere the position shown. */
export function replayShown(review: Review): string {
  const [{ deal, rule }] = review.positions;
  return writeReplay({ deal, rule, moves: movesShown(review), seconds: review.seconds });
}

export const isAtLineEnd = ({ place, lines }: Review): boolean =>
  place.pane === 'line' && place.along === lines[place.index]?.moves.length;

/** Differs whenever other controls take the place of those that the review showed. */
export function sceneOf(review: Review): string {
  const { place } = review;
  return [
    place.pane,
    place.pane === 'practice' && [place.index, place.index in review.judged, !!place.outcome],
    isAtLineEnd(review),
  ].join();
}
