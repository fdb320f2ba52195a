import { dailySeed } from '../engine/seeds.js';
import { findDeal } from '../solver/deals.js';
import type { Task } from '../solver/task.js';
import { FRESH_ATTEMPT, type FinishedHole, type GameRecord } from './game.js';
import { randomId, setupOf, type Setup } from './setup.js';
import { dailyId } from './storage/saved-games.js';

/** The record of the hole that follows those finished. */
export function* dealHole(setup: Setup, id: string, finished: FinishedHole[]): Task<GameRecord> {
  const { mode, rule, deals, seed } = setup;
  const hole = finished.length + 1;
  const { number } = yield* findDeal(mode === 'daily' ? dailySeed(seed) : seed, {
    hole: mode === 'round' ? hole : undefined,
    winnable: deals === 'winnable' ? rule : undefined,
  });
  return {
    ...setupOf(setup),
    ...FRESH_ATTEMPT,
    id,
    hole,
    deal: number,
    attempt: 1,
    paid: false,
    finished,
  };
}

export function dealGame(setup: Setup, today: string, id = randomId()): Task<GameRecord> {
  const isTodaysDaily = setup.mode === 'daily' && setup.seed === today;
  return dealHole(setup, isTodaysDaily ? dailyId(today) : id, []);
}
