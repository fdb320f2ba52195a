import type { Context } from '../setup/choose.js';
import { endingOf, resultsOf, type Game } from './game.js';
import type { Ending } from '../journal/facts.js';
import { gameState, holeResult, type GameState, type HoleResult } from './reports.js';
import { allowedIn, type Allowed } from './steps.js';

/** The game on the table at one moment: all that screens, events and narration know of it. */
export interface Snapshot {
  game: Game;
  state: GameState;
  may: Allowed;
  /** These two tell of the attempt on the table, once it is over. */
  ending?: Ending;
  result?: HoleResult;
}

export function snapshotOf(game: Game, balance: number, { daily, disabled }: Context): Snapshot {
  const may = allowedIn(game, disabled);
  const snapshot = { game, may, state: gameState(game, daily, balance, may) };
  if (!game.over) return snapshot;
  const { log } = game;
  const first = log.attempt === 1 ? resultsOf(game)[log.hole - 1] : undefined;
  const ending = first?.ending ?? endingOf(game, balance);
  const result = holeResult({ ...log, ending }, daily, log.attempt);
  return { ...snapshot, ending, result: { ...result, balance } };
}
