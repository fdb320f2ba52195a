import { shuffle } from '../../engine/deal.js';
import { advance, isOver, legalMoves, positionsOf } from '../../engine/position.js';
import type { Move, Position } from '../../engine/position.js';
import { readMoves } from '../../engine/replay.js';
import { scorePositions, type Scores } from '../../engine/scoring.js';
import { isFinished, type Ending, type FinishedFact, type HoleFact } from '../journal/facts.js';
import type { Journal, StreakMark } from '../journal/facts.js';
import { caughtUp, hasLapsed, holesOf } from '../journal/lookup.js';
import { packMoves } from '../journal/packing.js';
import type { GameLog } from './log.js';
import { scoringOf, type Scoring } from '../setup/scorings.js';
import { kindOf } from '../setup/kinds.js';

/** A log, its facts, and what follows from them. Never changed: a step makes a new one. */
export interface Game {
  readonly log: GameLog;
  /** By hole: each first attempt, and then the stake of the hole on the table, if it is paid. */
  readonly holes: HoleFact[];
  /** The moves that stand. */
  readonly moves: Move[];
  /** The opening position, and then the one after each of those moves. */
  readonly positions: Position[];
  readonly position: Position;
  readonly over: boolean;
}

const lineOf = ({ line, played }: GameLog): string => line.slice(0, played);

/** The positions of a game that is one legal move further on. Most changes are that. */
function oneMoveOn(earlier: Game, log: GameLog, moves: Move[]): Position[] | undefined {
  const move = moves.at(-1);
  if (move === undefined || lineOf(log).slice(0, -1) !== lineOf(earlier.log)) return undefined;
  if (!legalMoves(earlier.position).includes(move)) return undefined;
  return [...earlier.positions, advance(earlier.position, move)];
}

/** What has not moved since `earlier` is used again, so that the board need not draw it again. */
export function gameOf(log: GameLog, holes: HoleFact[], earlier?: Game): Game {
  const was = earlier?.log;
  const same = was?.deal === log.deal && was.rule === log.rule ? earlier : undefined;
  if (same && lineOf(same.log) === lineOf(log)) return { ...same, log, holes };
  const moves = readMoves(lineOf(log));
  const positions =
    (same && oneMoveOn(same, log, moves)) ??
    positionsOf(same?.position.deal ?? shuffle(log.deal), log.rule, moves);
  const position = positions[moves.length];
  return { log, holes, moves, positions, position, over: isOver(position) };
}

export const resultsOf = ({ holes }: Pick<Game, 'holes'>): FinishedFact[] =>
  holes.filter(isFinished);

/** The latest state of a game, if the journal holds enough of it to play on. */
export function findGame(journal: Journal, id: string): Game | undefined {
  const holes = holesOf(journal, id);
  const log = caughtUp(journal.games.get(id), holes);
  if (!log || hasLapsed(journal, id)) return undefined;
  const game = gameOf(log, holes);
  const mustHaveEnded = log.hole - (game.over || log.attempt > 1 ? 0 : 1);
  return resultsOf(game).length >= mustHaveEnded ? game : undefined;
}

/** Whether this hole's first attempt has ended. */
export const hasResult = (game: Game): boolean => resultsOf(game).length >= game.log.hole;

export const hasNextHole = (game: Game): boolean =>
  hasResult(game) && game.log.hole < kindOf(game.log).holes;

/** Whether it has several holes, and each has its result. */
export function isRoundOver(game: Game): boolean {
  const { holes } = kindOf(game.log);
  return holes > 1 && resultsOf(game).length === holes;
}

export const secondsOf = ({ log }: Game): number => Math.floor(log.ms / 1000);

export const scoresOf = (game: Game): Scores => scorePositions(game.positions, secondsOf(game));

export const scoreUnder = (scoring: Scoring, scores: Scores): number =>
  scores[scoringOf({ scoring }).field];

/** How the attempt on the table ended. */
export function endingOf(game: Game, balance: number, mark: StreakMark = 'none'): Ending {
  const { deal, scoring, undos, hints, advice } = game.log;
  const scores = scoresOf(game);
  return {
    deal,
    moves: packMoves(lineOf(game.log)),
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
