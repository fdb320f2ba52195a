import { shuffle } from '../engine/deal.js';
import { isOver, positionsOf, type Move, type Position } from '../engine/position.js';
import { readMoves } from '../engine/replay.js';
import { scorePositions, type Scores } from '../engine/scoring.js';
import { isFinished, type Ending, type FinishedFact, type HoleFact } from './journal/facts.js';
import type { Journal, StreakMark } from './journal/facts.js';
import { caughtUp, hasLapsed, holesOf } from './journal/lookup.js';
import { packMoves } from './journal/packing.js';
import type { GameRecord } from './record.js';
import { holesIn, type Scoring } from './setup.js';

/** A record, its facts, and what follows from them. Never changed: a step makes a new one. */
export interface Game {
  readonly record: GameRecord;
  /** By hole: each first attempt, and then the stake of the hole on the table, if it is paid. */
  readonly holes: HoleFact[];
  /** The moves that stand. */
  readonly moves: Move[];
  /** The opening position, and then the one after each of those moves. */
  readonly positions: Position[];
  readonly position: Position;
  readonly over: boolean;
}

const lineOf = ({ line, played }: GameRecord): string => line.slice(0, played);

/** Where the cards have not moved since `earlier`, its positions are used again. */
export function gameOf(record: GameRecord, holes: HoleFact[], earlier?: Game): Game {
  const was = earlier?.record;
  const isSameDeal = was?.deal === record.deal && was.rule === record.rule;
  if (earlier && isSameDeal && lineOf(was) === lineOf(record)) return { ...earlier, record, holes };
  const moves = readMoves(lineOf(record));
  const deal = earlier && isSameDeal ? earlier.position.deal : shuffle(record.deal);
  const positions = positionsOf(deal, record.rule, moves);
  const position = positions[moves.length];
  return { record, holes, moves, positions, position, over: isOver(position) };
}

export const resultsOf = ({ holes }: Pick<Game, 'holes'>): FinishedFact[] =>
  holes.filter(isFinished);

/** The latest state of a game, if the journal holds enough of it to play on. */
export function findGame(journal: Journal, id: string): Game | undefined {
  const holes = holesOf(journal, id);
  const record = caughtUp(journal.games.get(id), holes);
  if (!record || hasLapsed(journal, id)) return undefined;
  const game = gameOf(record, holes);
  const mustHaveEnded = record.hole - (game.over || record.attempt > 1 ? 0 : 1);
  return resultsOf(game).length >= mustHaveEnded ? game : undefined;
}

/** Whether this hole's first attempt has ended. */
export const hasResult = (game: Game): boolean => resultsOf(game).length >= game.record.hole;

export const hasNextHole = (game: Game): boolean =>
  hasResult(game) && game.record.hole < holesIn(game.record.mode);

export const secondsOf = ({ record }: Game): number => Math.floor(record.ms / 1000);

export const scoresOf = (game: Game): Scores => scorePositions(game.positions, secondsOf(game));

export const scoreUnder = (scoring: Scoring, scores: Scores): number =>
  scoring === 'golf' ? scores.strokes : scores[scoring];

/** How the attempt on the table ended. */
export function endingOf(game: Game, balance: number, mark: StreakMark = 'none'): Ending {
  const { deal, scoring, undos, hints, advice } = game.record;
  const scores = scoresOf(game);
  return {
    deal,
    moves: packMoves(lineOf(game.record)),
    seconds: secondsOf(game),
    strokes: scores.strokes,
    score: scoreUnder(scoring, scores),
    undos,
    hints,
    advice,
    balance,
    mark,
  };
}
