import { shuffle } from '../engine/deal.js';
import { isOver, playableColumns, positionsOf, wasteOf } from '../engine/position.js';
import type { Move, Position } from '../engine/position.js';
import { readMoves, verifyReplay, writeMoves, writeReplay } from '../engine/replay.js';
import { scorePositions, type ResultName, type Scores } from '../engine/scoring.js';
import { Clock, type TimeSource } from './clock.js';
import type { GameState, HoleResult } from './reports.js';
import { holesIn, setupOf, type Scoring, type Setup } from './setup.js';

/** What a finished attempt leaves behind; its scores all follow from the replay. */
export interface FinishedHole {
  replay: string;
  undos: number;
  hints: number;
  balance: number;
}

/** A game as plain data: a deal and a list of moves, and what cannot be derived from them. */
export interface GameRecord extends Setup {
  id: string;
  hole: number;
  deal: number;
  /** Every move made, and then those that redo would make. */
  line: string;
  /** How many moves of `line` stand. */
  played: number;
  ms: number;
  undos: number;
  hints: number;
  attempt: number;
  /** Whether the casino has had this hole's stake. */
  paid: boolean;
  /** First attempts, by hole. */
  finished: FinishedHole[];
}

export const FRESH_ATTEMPT = { line: '', played: 0, ms: 0, undos: 0, hints: 0 };

export const positionsIn = ({ deal, rule, line, played }: GameRecord): Position[] =>
  positionsOf(shuffle(deal), rule, readMoves(line.slice(0, played)));

const scoreUnder = (scoring: Scoring, scores: Scores): number =>
  scoring === 'golf' ? scores.strokes : scores[scoring];

function resultOf(setup: Setup, hole: number, attempt: number, ended: FinishedHole): HoleResult {
  const scores = verifyReplay(ended.replay);
  const { deal, strokes, par, toPar, cleared, cardsLeft, stockLeft, longestChain, seconds } =
    scores;
  return {
    ...setupOf(setup),
    deal,
    hole,
    score: scoreUnder(setup.scoring, scores),
    strokes,
    par,
    toPar,
    result: scores.result as ResultName,
    cleared,
    cardsLeft,
    stockLeft,
    longestChain,
    seconds,
    attempt,
    ...ended,
  };
}

/** One record, with everything that is derived from it. */
export class Game {
  readonly #time: TimeSource;
  #record!: GameRecord;
  clock!: Clock;
  positions!: Position[];
  results!: HoleResult[];

  constructor(record: GameRecord, time: TimeSource) {
    this.#time = time;
    this.change(record);
  }

  get record(): GameRecord {
    return { ...this.#record, ms: this.clock.ms };
  }

  change(changes: Partial<GameRecord>): void {
    const record = (this.#record = { ...this.#record, ...changes });
    if (changes.ms !== undefined) this.clock = new Clock(this.#time, changes.ms);
    if (changes.played !== undefined) this.positions = positionsIn(record);
    if (changes.finished) {
      this.results = record.finished.map((ended, index) => resultOf(record, index + 1, 1, ended));
    }
  }

  /** Puts exactly these moves on the table, with nothing to redo. */
  setMoves(moves: Move[]): void {
    this.change({ line: writeMoves(moves), played: moves.length });
  }

  get moves(): Move[] {
    return readMoves(this.#record.line.slice(0, this.#record.played));
  }

  get position(): Position {
    return this.positions[this.#record.played];
  }

  get over(): boolean {
    return isOver(this.position);
  }

  get seconds(): number {
    return Math.floor(this.clock.ms / 1000);
  }

  /** Whether this hole's first attempt has ended. */
  get hasResult(): boolean {
    return this.results.length >= this.#record.hole;
  }

  get hasNextHole(): boolean {
    return this.hasResult && this.results.length < holesIn(this.#record.mode);
  }

  get scores(): Scores {
    return scorePositions(this.positions, this.seconds);
  }

  /** The attempt on the table, which must be over. */
  ending(balance: number): FinishedHole {
    const { undos, hints } = this.#record;
    const replay = writeReplay({ ...this.position, moves: this.moves, seconds: this.seconds });
    return { replay, undos, hints, balance };
  }

  /** The result of the attempt on the table, which must be over. */
  result(balance: number): HoleResult {
    const record = this.#record;
    return resultOf(record, record.hole, record.attempt, this.ending(balance));
  }

  state(rest: Pick<GameState, 'balance' | 'canUndo' | 'canRedo'>): GameState {
    const { deal, hole, attempt, mode, scoring } = this.#record;
    const { position, scores } = this;
    const { strokes, cardsLeft, stockLeft, longestChain, over } = scores;
    return {
      ...setupOf(this.#record),
      deal,
      hole,
      holes: holesIn(mode),
      columns: position.columns.map((cards) => [...cards]),
      waste: wasteOf(position),
      stockLeft,
      cardsLeft,
      playable: playableColumns(position),
      chain: position.chain,
      longestChain,
      score: scoreUnder(scoring, scores),
      strokes,
      seconds: this.seconds,
      attempt,
      over,
      results: this.results.map((result) => ({ ...result })),
      ...rest,
    };
  }
}
