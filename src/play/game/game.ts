import { shuffle } from '../../engine/deal.js';
import { advance, isOver, legalMoves, positionsOf } from '../../engine/position.js';
import type { Move, Position } from '../../engine/position.js';
import { readMoves } from '../../engine/replay.js';
import { scorePositions, type Scores } from '../../engine/scoring.js';
import { isFinished, type Ending, type FinishedFact, type HoleFact } from '../journal/facts.js';
import type { Journal, StreakMark } from '../journal/facts.js';
import { caughtUp, hasLapsed, holesOf } from '../journal/lookup.js';
import { packMoves } from '../journal/packing.js';
import type { GameRecord } from './log.js';
import { holesIn, type Scoring } from '../setup/setup.js';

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

/** The positions of a game that is one legal move further on. Most changes are that. */
function oneMoveOn(earlier: Game, record: GameRecord, moves: Move[]): Position[] | undefined {
  const move = moves.at(-1);
  if (move === undefined || lineOf(record).slice(0, -1) !== lineOf(earlier.record))
    return undefined;
  if (!legalMoves(earlier.position).includes(move)) return undefined;
  return [...earlier.positions, advance(earlier.position, move)];
}

/** What has not moved since `earlier` is used again, so that the board need not draw it again. */
export function gameOf(record: GameRecord, holes: HoleFact[], earlier?: Game): Game {
  const was = earlier?.record;
  const same = was?.deal === record.deal && was.rule === record.rule ? earlier : undefined;
  if (same && lineOf(same.record) === lineOf(record)) return { ...same, record, holes };
  const moves = readMoves(lineOf(record));
  const positions =
    (same && oneMoveOn(same, record, moves)) ??
    positionsOf(same?.position.deal ?? shuffle(record.deal), record.rule, moves);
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
