// Every way in which a player can change a game, as pure functions.
import { legalMoves, type Move } from '../../engine/position.js';
import { writeMoves } from '../../engine/replay.js';
import { gameOf, type Game } from './game.js';
import type { Feature } from '../setup/options.js';
import { FRESH_ATTEMPT, type GameLog } from './log.js';

export type Command =
  | { type: 'move'; move: Move }
  | { type: 'undo' | 'redo' | 'restart' }
  /** Another attempt at a finished hole: afresh, or from a point in its review. */
  | { type: 'retry'; moves?: Move[] }
  | { type: 'help'; from: 'hint' | 'caddie' };

/** What a player may do just now. */
export interface Allowed {
  undo: boolean;
  redo: boolean;
  restart: boolean;
  retry: boolean;
}

export function allowedIn({ log, over }: Game, disabled: readonly Feature[]): Allowed {
  const hasUndo = !disabled.includes('undo');
  const retry = over && !disabled.includes('retry');
  const restart = hasUndo && log.played > 0 && (!over || retry);
  return {
    undo: restart || (hasUndo && log.beforeRestart > 0),
    redo: hasUndo && log.played < log.line.length,
    restart,
    retry,
  };
}

const withMoves = (moves: Move[]): Partial<GameLog> => ({
  line: writeMoves(moves),
  played: moves.length,
});

function changesFor(game: Game, command: Command, may: Allowed): Partial<GameLog> | false {
  const { played, beforeRestart, undos, hints, advice } = game.log;
  switch (command.type) {
    case 'move':
      return (
        legalMoves(game.position).includes(command.move) && withMoves([...game.moves, command.move])
      );
    case 'undo':
      return (
        may.undo && (played ? { played: played - 1, undos: undos + 1 } : { played: beforeRestart })
      );
    case 'redo':
      return may.redo && { played: played + 1 };
    case 'restart':
      return may.restart && { played: 0, beforeRestart: played, undos: undos + 1 };
    case 'retry':
      return may.retry && (command.moves ? withMoves(command.moves) : FRESH_ATTEMPT);
    case 'help':
      return (
        !game.over && {
          beforeRestart,
          hints: hints + 1,
          advice: advice + Number(command.from === 'caddie'),
        }
      );
  }
}

/** The game after a command, or undefined if the command cannot be carried out. */
export function step(game: Game, command: Command, disabled: readonly Feature[]): Game | undefined {
  const changes = changesFor(game, command, allowedIn(game, disabled));
  if (!changes) return undefined;
  const { log, holes, over } = game;
  // A result stands, so any change to a finished hole begins another attempt.
  const counters = { attempt: log.attempt + Number(over), turn: log.turn + 1 };
  return gameOf({ ...log, ...counters, beforeRestart: 0, ...changes }, holes, game);
}
