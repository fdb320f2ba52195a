import type { Card } from '../engine/cards.js';
import type { Rule } from '../engine/rules.js';
import type { ResultName } from '../engine/scoring.js';
import type { Deals, Scoring, Setup } from './setup.js';

interface HoleReport extends Setup {
  /** The number of the deal on the table. */
  deal: number;
  /** Counts from 1. */
  hole: number;
  /** Strokes, points or the casino net, as `scoring` picks. */
  score: number;
  strokes: number;
  /** The casino balance. */
  balance: number;
  cardsLeft: number;
  stockLeft: number;
  longestChain: number;
  seconds: number;
  /** Only attempt 1 counts in records, rounds and the balance. */
  attempt: number;
}

/** A snapshot of the game. */
export interface GameState extends HoleReport {
  holes: 1 | 9;
  /** A column's free card is last. */
  columns: Card[][];
  waste: Card;
  /** The columns whose free card fits. */
  playable: number[];
  chain: number;
  over: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** This game's first attempts so far. */
  results: HoleResult[];
}

export interface HoleResult extends HoleReport {
  par: number;
  toPar: number;
  result: ResultName;
  cleared: boolean;
  undos: number;
  hints: number;
  /** For `verifyReplay`. */
  replay: string;
}

export interface Totals {
  strokes: number;
  par: number;
  toPar: number;
  score: number;
}

export interface RoundResult extends Totals {
  rule: Rule;
  scoring: Scoring;
  deals: Deals;
  seed: string;
  results: HoleResult[];
}

export interface GolfError {
  code: 'attribute' | 'link' | 'import' | 'storage';
  message: string;
}

/** What each event carries. */
export interface EventDetails {
  'hole-start': GameState;
  'score-change': GameState;
  'hole-complete': HoleResult;
  'round-complete': RoundResult;
  'golf-error': GolfError;
}

export type GameEvent = {
  [Type in keyof EventDetails]: [type: Type, detail: EventDetails[Type]];
}[keyof EventDetails];

export function totalsOf(results: HoleResult[]): Totals {
  const sum = (field: keyof Totals): number =>
    results.reduce((total, result) => total + result[field], 0);
  return { strokes: sum('strokes'), par: sum('par'), toPar: sum('toPar'), score: sum('score') };
}
