import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK, rankOf } from '../../src/engine/cards.ts';
import { positionsOf, wasteOf } from '../../src/engine/position.ts';
import { ranksOn, RULE_NAMES } from '../../src/engine/rules.ts';
import { createBound, evenTally, linksOf, oddTally } from '../../src/solver/bound.ts';
import { finishedHole, holds } from '../support/arbitraries.js';

const stranded = createBound();
const tally = (ranks, of) => ranks.reduce((sum, rank) => sum + of(rank), 0);

const boundOf = (rule, table, stock) =>
  stranded(
    tally(table, oddTally),
    tally(table, evenTally),
    tally(stock, oddTally),
    tally(stock, evenTally),
    linksOf(rule),
  );

/** The cards left over by the largest matching of cards to hosts, found by augmenting paths. */
function unmatched(rule, table, stock) {
  const hosts = [...table, ...stock];
  const guests = [];
  const place = (card, seen) =>
    hosts.some((host, at) => {
      if (seen.has(at) || !ranksOn(rule, host).includes(card)) return false;
      seen.add(at);
      if (guests[at] !== undefined && !place(guests[at], seen)) return false;
      guests[at] = card;
      return true;
    });
  return table.filter((card) => !place(card, new Set())).length;
}

const anyCards = fc
  .tuple(fc.shuffledSubarray(DECK.map(rankOf), { minLength: 52 }), fc.nat(35), fc.nat(17))
  .map(([ranks, table, stock]) => [ranks.slice(0, table), ranks.slice(35, 35 + stock)]);

describe('the bound on the cards left', () => {
  for (const rule of RULE_NAMES) {
    // An Ace that may host a King can be counted twice, so each can lower the bound by one.
    it(`is what the best pairing leaves under ${rule}, but for Aces offered twice`, () => {
      holds(
        anyCards,
        ([table, stock]) => {
          const aces = [...table, ...stock].filter((rank) => rank === 0).length;
          const slack = linksOf(rule).kingOnAce ? aces : 0;
          const left = unmatched(rule, table, stock);
          expect(boundOf(rule, table, stock)).to.be.within(left - slack, left);
        },
        1000,
      );
    });
  }

  it('is never above the cards that a hole goes on to leave', () => {
    holds(finishedHole, ({ deal, rule, moves }) => {
      const positions = positionsOf(deal, rule, moves);
      for (const position of positions) {
        const stock = [wasteOf(position), ...deal.stock.slice(17 - position.stockLeft)];
        const bound = boundOf(rule, position.columns.flat().map(rankOf), stock.map(rankOf));
        expect(bound).to.be.at.most(positions.at(-1).cardsLeft);
      }
    });
  });
});
