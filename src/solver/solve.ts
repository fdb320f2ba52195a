import type { Deal } from '../engine/deal.js';
import { positionAfter, type Move } from '../engine/position.js';
import type { Rule } from '../engine/rules.js';
import { bestFinish, canClear, type Solution } from './search.js';
import { finish } from './task.js';

/** Whether the table can still be cleared after the moves played. */
export const isClearable = (deal: Deal, rule: Rule, played: Move[] = []): boolean =>
  finish(canClear(positionAfter(deal, rule, played)));

/** The proven best finish after the moves played. */
export const solve = (deal: Deal, rule: Rule, played: Move[] = []): Solution =>
  finish(bestFinish(positionAfter(deal, rule, played)));
