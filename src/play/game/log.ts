import type { Setup } from '../setup/setup.js';

/** A game as plain data: a deal and a list of moves, and what cannot be derived from them. */
export interface GameLog extends Setup {
  /** Copies with one id are one game, in whichever tab or on whichever device. */
  id: string;
  hole: number;
  deal: number;
  /** When the game's first hole was dealt, and the date that it was then. */
  dealtAt: number;
  dealtOn: string;
  attempt: number;
  /** How many commands this hole has taken, which tells the later of two copies. */
  turn: number;
  /** Every move made, and then those that redo would make. */
  line: string;
  /** How many moves of `line` stand. */
  played: number;
  /** How many stood before Restart, until the next change. */
  beforeRestart: number;
  ms: number;
  undos: number;
  /** Hints and advice together. */
  hints: number;
  /** How many of those were the caddie's. */
  advice: number;
}

export const FRESH_ATTEMPT = {
  line: '',
  played: 0,
  beforeRestart: 0,
  ms: 0,
  undos: 0,
  hints: 0,
  advice: 0,
};

/** Whether a move has ever been made in this game. */
export const isTouched = ({ line, hole, attempt }: GameLog): boolean =>
  line !== '' || hole > 1 || attempt > 1;

/** Above zero if `a` is further on than `b`, a copy of the same game. */
export const compareProgress = (a: GameLog, b: GameLog): number =>
  a.hole - b.hole ||
  a.attempt - b.attempt ||
  Number(isTouched(a)) - Number(isTouched(b)) ||
  a.turn - b.turn;
