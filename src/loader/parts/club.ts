import { GolfLeaderboard } from '../../club/leaderboard/element.js';
import { GolfSync } from '../../club/sync/element.js';
import { defineOnce } from './shared.js';

// The club needs the game anyway. Taken from there, what the two share needs no file of its own.
export { catalogue } from './table.js';

export function define(waiting: HTMLElement[]): void {
  defineOnce('golf-leaderboard', GolfLeaderboard, waiting);
  defineOnce('golf-sync', GolfSync, waiting);
}
