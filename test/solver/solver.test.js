import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dailyDeal, deal, isClearable, scoreHole, solve } from '../../src/engine.ts';
import { DECK, rankOf } from '../../src/engine/cards.ts';
import { advance, legalMoves, positionAfter, wasteOf } from '../../src/engine/position.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { strokesOf } from '../../src/engine/scoring.ts';
import { finishedHole, holds } from '../support/arbitraries.js';
import { knownDeals, vectors } from '../support/expected.js';

/** The lowest strokes, from every legal move at every position, with none of the solver's cuts. */
function exhaustiveBest(position, known = new Map()) {
  const heights = position.columns.map((cards) => cards.length).join('');
  const key = `${heights} ${rankOf(wasteOf(position))} ${position.stockLeft}`;
  if (!known.has(key)) {
    const scores = legalMoves(position).map((move) =>
      exhaustiveBest(advance(position, move), known),
    );
    known.set(key, scores.length ? Math.min(...scores) : strokesOf(position));
  }
  return known.get(key);
}

function expectBest(cards, rule, played, best) {
  const where = `deal ${cards.number}, ${rule}, after [${played}]`;
  const { strokes, moves } = solve(cards, rule, played);
  expect(strokes, where).to.equal(best);
  const replayed = scoreHole({ deal: cards, rule, moves: [...played, ...moves], seconds: 0 });
  expect(replayed, where).to.include({ over: true, strokes: best });
  expect(isClearable(cards, rule, played), where).to.equal(best <= 0);
}

describe('the best score of a deal', () => {
  for (const rule of RULE_NAMES) {
    it(`matches the known figures under ${rule}, with a line that scores it`, () => {
      const sample = knownDeals.filter(({ number }) => number % 8 === 0);
      expect(sample).to.have.length(125);
      for (const { number, best } of sample) expectBest(deal(number), rule, [], best[rule]);
    });
  }

  it('is one chain when the cards lie in order', () => {
    // A to K, then A to K again, and so on: every take after the first card is one rank up.
    const run = [...'CDHS'].flatMap((suit) => DECK.filter((card) => card[1] === suit));
    const columns = [0, 1, 2, 3, 4, 5, 6].map((at) => run.slice(1 + 5 * at, 6 + 5 * at).reverse());
    expectBest({ number: 1, columns, stock: [run[0], ...run.slice(36)] }, 'wrap', [], -16);
  });
});

describe('the best score from mid-hole', () => {
  /** Few enough tables remain for the exhaustive search. */
  const isSmall = ({ columns }) => columns.reduce((n, cards) => n * (cards.length + 1), 1) <= 6000;

  function expectExhaustive({ deal: cards, rule, moves }, skip) {
    let played = moves.findIndex((_, at) =>
      isSmall(positionAfter(cards, rule, moves.slice(0, at))),
    );
    fc.pre(played >= 0);
    played = moves.slice(0, played + skip);
    const best = exhaustiveBest(positionAfter(cards, rule, played));
    expectBest(cards, rule, played, best);
    return best;
  }

  it('matches an exhaustive search after random play', () => {
    holds(
      fc.tuple(finishedHole, fc.nat(6)),
      ([hole, skip]) => void expectExhaustive(hole, skip),
      250,
    );
  });

  it('matches an exhaustive search after good play, where clears are at stake', () => {
    const scores = [];
    holds(
      fc.tuple(finishedHole, fc.nat(6)),
      ([hole, skip]) => {
        scores.push(expectExhaustive({ ...hole, ...solve(hole.deal, hole.rule) }, skip));
      },
      120,
    );
    expect(scores).to.include.members([-3, -1, 0, 1, 3]);
  });

  it('is the score itself, with no moves, once the hole is over', () => {
    for (const rule of ['standard', 'wrap']) {
      const { strokes, moves } = solve(deal(1), rule);
      expect(solve(deal(1), rule, moves)).to.eql({ strokes, moves: [] });
      expect(isClearable(deal(1), rule, moves)).to.equal(strokes <= 0);
    }
  });
});

describe('deals that can be cleared', () => {
  for (const { seed, rule, deal: number } of vectors.winnable) {
    it(`seed ${seed} under ${rule} is deal ${number}`, () => {
      expect(deal(seed, { winnable: rule }).number).to.equal(number);
    });
  }

  for (const { date, deal: number } of vectors.daily) {
    it(`the daily deal of ${date} is ${number}`, () => {
      expect(dailyDeal(date).number).to.equal(number);
    });
  }

  it('are found for each hole of a round from the seed of that hole', () => {
    const winnable = 'king-stop';
    for (const hole of [1, 5, 9]) {
      const found = deal('club night', { hole, winnable });
      expect(found).to.eql(deal(`club night/${hole}`, { winnable }));
      expect(solve(found, winnable).strokes).to.be.at.most(0);
    }
  });
});

describe('bad arguments to the solver', () => {
  const cards = deal(1);
  const cases = [
    ['no deal', [undefined, 'wrap'], /Invalid deal/],
    ['a short column', [{ ...cards, columns: cards.columns.with(0, []) }, 'wrap'], /Invalid deal/],
    ['a card twice', [{ ...cards, stock: cards.stock.with(0, 'JD') }, 'wrap'], /Invalid deal/],
    ['an unknown rule', [cards, 'tripeaks'], /Invalid rule "tripeaks"/],
    ['moves that are no list', [cards, 'wrap', 'flip'], /Invalid moves/],
    ['an illegal move', [cards, 'wrap', ['flip', 7]], /Invalid move 2/],
  ];
  for (const [name, args, message] of cases) {
    it(`are refused: ${name}`, () => {
      expect(() => solve(...args)).to.throw(RangeError, message);
      expect(() => isClearable(...args)).to.throw(RangeError, message);
    });
  }
});
