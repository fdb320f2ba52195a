// Frozen: which deal a seed gives at a difficulty depends on every step here. See docs/reference/deals.md.

import { rankOf, RANKS } from '../engine/cards.js';
import { checkDeal, COLUMNS, FLIPS, nextRandom, ROWS, TABLE_CARDS } from '../engine/deal.js';
import type { Deal } from '../engine/deal.js';
import { checkRule, ranksOn, type Rule } from '../engine/rules.js';
import { LEVELS } from './levels.js';

export type Level = (typeof LEVELS)[number];

const PLAYERS = 32;

/** The totals at which medium and hard begin. They cut a rule's clearable deals into thirds. */
const CUTS: Record<Rule, [medium: number, hard: number]> = {
  'king-stop': [220, 300],
  standard: [176, 250],
  'ace-on-king': [148, 225],
  wrap: [107, 177],
};

/** The rank at the foot of every column. It fits nothing. */
const EMPTY = RANKS.length;

/** The strokes of all the players, each of whom takes any card that fits, or else flips. */
export function carelessStrokes({ columns, stock }: Deal, rule: Rule): number {
  const stacks = columns.map((cards) => [EMPTY, ...cards.map(rankOf)]);
  const wastes = stock.map(rankOf);
  /** For each rank, a bit for each rank that may be taken on it. */
  const follows = [...RANKS].map((_, rank) =>
    ranksOn(rule, rank).reduce((bits, next) => bits | (1 << next), 0),
  );
  const heights = new Uint8Array(COLUMNS);
  const fitting = new Uint8Array(COLUMNS);
  let random = 1;

  function playHole(): number {
    heights.fill(ROWS);
    let cardsLeft = TABLE_CARDS;
    for (let flips = 0; flips <= FLIPS; flips++) {
      for (let waste = wastes[flips]; ;) {
        const wanted = follows[waste];
        let count = 0;
        for (let column = 0; column < COLUMNS; column++) {
          if ((wanted >> stacks[column][heights[column]]) & 1) fitting[count++] = column;
        }
        if (!count) break;
        random = nextRandom(random);
        const column = fitting[(random >> 16) % count];
        waste = stacks[column][heights[column]--];
        if (!--cardsLeft) return flips - FLIPS;
      }
    }
    return cardsLeft;
  }

  let total = 0;
  for (let player = 0; player < PLAYERS; player++) total += playHole();
  return total;
}

export function levelOf(deal: Deal, rule: Rule): Level {
  const total = carelessStrokes(deal, rule);
  return LEVELS[CUTS[rule].filter((cut) => total >= cut).length];
}

/** How hard a deal is to score well on, among those that can be cleared under the rule. */
export function rateDeal(deal: Deal, rule: Rule): Level {
  checkDeal(deal);
  checkRule(rule);
  return levelOf(deal, rule);
}
