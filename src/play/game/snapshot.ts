import type { Context } from '../opening/context.js';
import { endingOf, gameOf, resultsOf, type Game } from './game.js';
import type { Ending } from '../journal/facts.js';
import { logAtEnd } from '../journal/lookup.js';
import type { Challenge } from '../links/challenge.js';
import { gameState, holeResult, type GameState, type HoleResult } from './reports.js';
import { allowedIn, type Allowed } from './steps.js';

/** The game on the table at one moment: all that screens, events and narration know of it. */
export interface Snapshot {
  game: Game;
  state: GameState;
  may: Allowed;
  rivals: Challenge[];
  /** These two tell of the attempt on the table, once it is over. */
  ending?: Ending;
  result?: HoleResult;
}

export function snapshotOf(
  game: Game,
  balance: number,
  rivals: Challenge[],
  { daily, disabled }: Context,
): Snapshot {
  const may = allowedIn(game, disabled);
  const snapshot = { game, may, rivals, state: gameState(game, daily, balance, may, rivals) };
  if (!game.over) return snapshot;
  const { log } = game;
  const first = log.attempt === 1 ? resultsOf(game)[log.hole - 1] : undefined;
  const ending = first?.ending ?? endingOf(game, balance);
  const result = holeResult({ ...log, ending }, daily, rivals, log.attempt);
  return { ...snapshot, ending, result: { ...result, balance } };
}

/** The hole as its first attempt ended, only to look at. Undefined if that has not ended. */
export function firstAttemptOf(
  { game, state, rivals }: Snapshot,
  context: Context,
): Snapshot | undefined {
  const fact = resultsOf(game).at(game.log.hole - 1);
  const first = fact && gameOf(logAtEnd(fact), game.holes, game);
  return (
    first && snapshotOf(first, state.balance, rivals, { ...context, disabled: ['undo', 'retry'] })
  );
}
