import type { Deal } from './deal.js';
import { refuse } from './errors.js';
import { isOver, positionsOf, type Move, type Position } from './position.js';
import { RULES, type Rule } from './rules.js';

export const CASINO_STAKE = 52;
export const CASINO_PAR = 4;
export const PENALTY_SECONDS = 15;

/** From three or more under par to four or more over. */
const NAMES = [
  'albatross',
  'eagle',
  'birdie',
  'par',
  'bogey',
  'double-bogey',
  'triple-bogey',
  'over-par',
] as const;

/** The best first. */
export const RESULT_NAMES = ['hole-in-one', ...NAMES] as const;

export type ResultName = (typeof RESULT_NAMES)[number];

export interface Hole {
  deal: Deal;
  rule: Rule;
  moves: Move[];
  /** Whole seconds played. */
  seconds: number;
}

export interface Scores {
  over: boolean;
  cleared: boolean;
  cardsLeft: number;
  stockLeft: number;
  longestChain: number;
  strokes: number;
  par: number;
  toPar: number;
  /** Null until the hole is over. */
  result: ResultName | null;
  points: number;
  casino: number;
}

/** The parts that add up to a hole's points. */
export interface PointsBreakdown {
  cardPoints: number;
  timePenalty: number;
  speedBonus: number;
  stockBonus: number;
}

/** Subtracting from 0, unlike negating, never gives -0. */
export const strokesOf = ({ cardsLeft, stockLeft }: Position): number => cardsLeft || 0 - stockLeft;

/** What a finished hole's strokes are called. Only a clear scores 0 or less. */
export const resultOf = (strokes: number, par: number): ResultName =>
  strokes > 0 ? NAMES[Math.min(Math.max(strokes - par, -3), 4) + 3] : 'hole-in-one';

export function pointsBreakdown(positions: Position[], seconds: number): PointsBreakdown {
  const { cardsLeft, stockLeft } = positions[positions.length - 1];
  const cardPoints = positions.reduce((sum, { chain }) => sum + (chain && 10 + 5 * (chain - 1)), 0);
  const timePenalty = 0 - 2 * Math.floor(seconds / PENALTY_SECONDS);
  return {
    cardPoints,
    timePenalty,
    speedBonus: cardsLeft ? 0 : Math.max(0, 10 * (cardPoints + timePenalty - seconds)),
    stockBonus: cardsLeft ? 0 : 500 * stockLeft,
  };
}

export function casinoNet(cardsLeft: number, over: boolean): number {
  if (!over || cardsLeft > CASINO_PAR) return -CASINO_STAKE;
  return cardsLeft < CASINO_PAR ? CASINO_STAKE : 0;
}

export function scorePositions(positions: Position[], seconds: number): Scores {
  const last = positions[positions.length - 1];
  const { cardsLeft, stockLeft } = last;
  const { par } = RULES[last.rule];
  const over = isOver(last);
  const cleared = cardsLeft === 0;
  const strokes = strokesOf(last);
  const toPar = strokes - par;
  const parts = pointsBreakdown(positions, seconds);
  return {
    over,
    cleared,
    cardsLeft,
    stockLeft,
    longestChain: Math.max(...positions.map(({ chain }) => chain)),
    strokes,
    par,
    toPar,
    result: over ? resultOf(strokes, par) : null,
    points: parts.cardPoints + parts.timePenalty + parts.speedBonus + parts.stockBonus,
    casino: casinoNet(cardsLeft, over),
  };
}

/** All three scores of a hole, finished or not. */
export function scoreHole(hole: Hole): Scores {
  if (Object(hole) !== hole) refuse('hole', hole, '{deal, rule, moves, seconds}');
  const { deal, rule, moves, seconds } = hole;
  const positions = positionsOf(deal, rule, moves);
  if (!Number.isFinite(seconds) || seconds < 0) refuse('seconds', seconds, 'a number from 0');
  return scorePositions(positions, Math.floor(seconds));
}
