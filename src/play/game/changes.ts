// What a change to the game is called, and which events tell of it.
import { hasResult, type Game } from './game.js';
import {
  roundResult,
  type PlayEvent,
  type PlayEventDetails,
  type PlayerRecords,
} from './reports.js';
import type { Snapshot } from './snapshot.js';
import type { Command } from './steps.js';
import { kindOf } from '../setup/kinds.js';

/** Why things changed. `follow` is another tab's move, and `data` leaves the cards where they are. */
export type Cause = 'deal' | 'take' | 'flip' | 'undo' | 'follow' | 'data';

export type Report = keyof PlayEventDetails;

export function causeOf({ type }: Command, { moves }: Game): Cause {
  if (type === 'move' || type === 'redo') return moves.at(-1) === 'flip' ? 'flip' : 'take';
  return ({ undo: 'undo', restart: 'undo', retry: 'deal', help: 'data' } as const)[type];
}

export function reportsOf({ type }: Command, before: Game, after: Game): Report[] {
  const reports: Report[] = before.over ? ['hole-start'] : [];
  // An undone move stays in the line, so a second start from the first position is not counted.
  if (type === 'move' && after.log.attempt === 1 && !before.log.line) reports.push('first-move');
  if (type !== 'retry' && type !== 'help') reports.push('score-change');
  if (after.over) reports.push('hole-complete');
  const { holes } = kindOf(before.log);
  if (after.over && !hasResult(before) && holes > 1 && before.log.hole === holes) {
    reports.push('round-complete');
  }
  return [...reports, 'data-change'];
}

/** Each event reads a snapshot of its own, which its listeners may do with as they like. */
export function eventOf(
  type: Report,
  source: { snapshot?: Snapshot; records: PlayerRecords },
): PlayEvent {
  if (type === 'data-change') return [type, source.records];
  const { state, result } = source.snapshot as Required<Snapshot>;
  if (type === 'hole-complete') return [type, result];
  return type === 'round-complete' ? [type, roundResult(state)] : [type, state];
}
