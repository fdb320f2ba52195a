import { HOLES_IN_ROUND } from '../../engine/seeds.js';
import { FRESH_ATTEMPT, isTouched, type GameLog } from '../game/log.js';
import { remember } from './remember.js';
import { setupOf } from '../setup/setup.js';
import { byText } from './carried.js';
import { holeKey, isFinished, isNamed } from './facts.js';
import type { FinishedFact, HoleFact, Journal, SavedGame, Settings } from './facts.js';
import { isDiscarded, isNote } from './notes.js';
import { unpackMoves } from './packing.js';
import { findSettled, settledName } from './settled.js';
import { keepingOf, kindOf } from '../setup/kinds.js';

/** A game's facts, from its first hole for as far as they run. */
export function holesOf({ holes }: Journal, game: string): HoleFact[] {
  const facts: HoleFact[] = [];
  for (let hole = 1; hole <= HOLES_IN_ROUND; hole++) {
    const fact = holes.get(holeKey({ game, hole }));
    if (!fact) break;
    facts.push(fact);
  }
  return facts;
}

export const isKnown = (journal: Journal, game: string): boolean =>
  journal.games.has(game) ||
  holesOf(journal, game).length > 0 ||
  !!findSettled(journal.settled, settledName({ game, hole: 1 }));

/** Whether it was played further elsewhere, so long ago that the next result is only a settled row. */
export function hasLapsed(journal: Journal, game: string): boolean {
  if (!journal.settled || isNamed(game)) return false;
  const hole = holesOf(journal, game).filter(isFinished).length + 1;
  return findSettled(journal.settled, settledName({ game, hole }))?.strokes !== undefined;
}

/** A game as it stood when a first attempt ended. */
export function logAtEnd(fact: FinishedFact): GameLog {
  const { deal, moves, seconds, undos, hints, advice } = fact.ending;
  const line = unpackMoves(moves);
  return {
    ...setupOf(fact),
    ...FRESH_ATTEMPT,
    ...{
      id: fact.game,
      hole: fact.hole,
      deal,
      dealtAt: fact.at,
      dealtOn: '',
      attempt: 1,
      turn: line.length,
    },
    ...{ line, played: line.length, ms: seconds * 1000, undos, hints, advice },
  };
}

/** A result outranks any copy of the game that knows nothing of it. */
export function caughtUp(log: GameLog | undefined, holes: HoleFact[]): GameLog | undefined {
  const last = holes.filter(isFinished).pop();
  if (!last) return log;
  if (!log) return logAtEnd(last);
  const ended = { ...logAtEnd(last), dealtAt: log.dealtAt, dealtOn: log.dealtOn };
  if (log.hole < last.hole) return ended;
  const isFirstAttempt = log.hole === last.hole && log.attempt === 1;
  const agrees = log.line === ended.line && log.played === ended.played;
  return isFirstAttempt && !agrees ? ended : log;
}

/** Whether there is anything left to play: a hole of the round, or the rest of a later attempt. */
export function isUnderWay(journal: Journal, game: SavedGame): boolean {
  const finished = holesOf(journal, game.id).filter(isFinished).length;
  return finished < kindOf(game).holes || (game.attempt > 1 && !game.isOver);
}

/** Whether it is a game that the player would miss: not a quick single deal, and not untouched. */
export const isWorthKeeping = (journal: Journal, game: SavedGame): boolean =>
  keepingOf(game).keptUnderWay > 0 &&
  isTouched(game) &&
  holesOf(journal, game.id).filter(isFinished).length < kindOf(game).holes;

/** Whether the player is still to be brought back to it. */
export const isWaiting = (journal: Journal, game: SavedGame): boolean =>
  isWorthKeeping(journal, game) && !isDiscarded(journal, game);

export const latestFirst = ({ games }: Journal): SavedGame[] =>
  [...games.values()].sort((a, b) => b.savedAt - a.savedAt || byText(a.id, b.id));

const valuesOf = remember((settings: Journal['settings']): Settings =>
  Object.fromEntries(
    [...settings.values()].filter((fact) => !isNote(fact)).map(({ name, value }) => [name, value]),
  ),
);

export const settingsOf = (journal: Journal): Settings => valuesOf(journal.settings);
