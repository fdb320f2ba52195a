import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { weighMoves } from '../../src/caddie/advice.ts';
import { releaseMemory } from '../../src/caddie/memory.ts';
import { caddieStrokes } from '../../src/caddie/self-play.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { advise, deal, scoreHole } from '../../src/engine.ts';
import { rankOf } from '../../src/engine/cards.ts';
import { advance, legalMoves, positionAfter, wasteOf } from '../../src/engine/position.ts';
import { ranksOn } from '../../src/engine/rules.ts';
import { solve } from '../../src/solver/solve.ts';
import { finish } from '../../src/solver/task.ts';
import { holds } from '../support/arbitraries.js';
import { numbersUpTo, playedUntil } from '../support/caddie.js';

/** The expected strokes after each legal move, from every move and every card, with no short cut. */
function expectimax(position) {
  const known = new Map();
  function after(columns, waste, stock) {
    const values = new Map();
    columns.forEach((ranks, column) => {
      if (!ranksOn(position.rule, waste).includes(ranks.at(-1))) return;
      values.set(column, valueOf(columns.with(column, ranks.slice(0, -1)), ranks.at(-1), stock));
    });
    if (stock.length) {
      const flipped = stock.map((rank, at) => valueOf(columns, rank, stock.toSpliced(at, 1)));
      values.set('flip', flipped.reduce((sum, value) => sum + value) / stock.length);
    }
    return values;
  }
  function valueOf(columns, waste, stock) {
    const cards = columns.flat().length;
    if (!cards) return -stock.length;
    const key = `${columns.map(({ length }) => length)} ${waste} ${stock}`;
    if (!known.has(key)) known.set(key, Math.min(cards, ...after(columns, waste, stock).values()));
    return known.get(key);
  }
  return after(
    position.columns.map((cards) => cards.map(rankOf)),
    rankOf(wasteOf(position)),
    position.deal.stock.slice(17 - position.stockLeft).map(rankOf),
  );
}

function expectExact(position) {
  const { choices, isExact } = finish(weighMoves(sightOf(position)));
  const values = expectimax(position);
  const where = `deal ${position.deal.number} with ${position.stockLeft} flips left`;
  expect(isExact, where).to.equal(true);
  expect(choices.map(({ move }) => move)).to.have.members([...values.keys()]);
  for (const { move, strokes, givesUp } of choices) {
    expect(strokes, where).to.be.closeTo(values.get(move), 1e-9);
    expect(givesUp, where).to.be.closeTo(values.get(move) - Math.min(...values.values()), 1e-8);
  }
}

describe('advice', () => {
  it('is a plain expectimax late in a hole, under each rule, all through a chain', () => {
    for (const number of numbersUpTo(28)) {
      let { position } = playedUntil(number, number % 7);
      for (let move; position.cardsLeft && move !== 'flip'; position = advance(position, move)) {
        expectExact(position);
        if ((move = legalMoves(position)[0]) === undefined) break;
      }
    }
  });

  it('is exact with many flips left when few cards are', () => {
    // These deals can be cleared with eight flips or more to spare.
    const quick = numbersUpTo(60)
      .map((number) => ({ cards: deal(number), ...solve(deal(number), 'wrap') }))
      .filter(({ strokes }) => strokes <= -8);
    expect(quick.length).to.be.above(2);
    for (const { cards, moves } of quick) {
      expectExact(positionAfter(cards, 'wrap', moves.slice(0, -4)));
    }
  });

  it('never changes when the hidden cards are reshuffled', () => {
    const swaps = fc.array(fc.nat(15), { minLength: 16, maxLength: 16 });
    holds(
      fc.tuple(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 3, max: 16 }), swaps),
      ([number, flipsLeft, picks]) => {
        const { deal: cards, rule, moves, position } = playedUntil(number, flipsLeft);
        const stock = [...cards.stock];
        const hidden = stock.splice(17 - position.stockLeft);
        while (hidden.length) stock.push(...hidden.splice(picks.pop() % hidden.length, 1));
        const advice = advise(cards, rule, moves);
        releaseMemory();
        expect(advise({ ...cards, number: 1, stock }, rule, moves)).to.eql(advice);
      },
      8,
    );
  });

  it('lists every legal move, best first, with a chain that can be played', () => {
    for (const number of numbersUpTo(24)) {
      const { position } = playedUntil(number, 1 + (number % 11));
      const { choices } = finish(weighMoves(sightOf(position)));
      const strokes = choices.map((choice) => choice.strokes);
      expect(choices.map(({ move }) => move)).to.have.members(legalMoves(position));
      expect(strokes).to.eql(strokes.toSorted((a, b) => a - b));
      for (const { move, chain } of choices) {
        expect(chain[0] ?? 'flip').to.equal(move);
        chain.reduce((before, take) => {
          expect(legalMoves(before)).to.include(take);
          return advance(before, take);
        }, position);
      }
    }
  });

  it('is empty when the hole is over, cleared or not', () => {
    for (const rule of ['king-stop', 'wrap']) {
      expect(advise(deal(3), rule, solve(deal(3), rule).moves)).to.eql([]);
    }
    expect(solve(deal(3), 'king-stop').strokes).to.be.above(0);
    expect(solve(deal(3), 'wrap').strokes).to.be.below(0);
  });

  it('refuses bad input, and says what it expects', () => {
    expect(() => advise(undefined, 'wrap')).to.throw(RangeError, /deal.*52 different cards/);
    expect(() => advise({ ...deal(1), stock: [] }, 'wrap')).to.throw(RangeError, /stock of 17/);
    expect(() => advise(deal(1), 'golf')).to.throw(RangeError, /rule "golf".*king-stop/);
    expect(() => advise(deal(1), 'wrap', 'ff')).to.throw(RangeError, /moves "ff".*an array/);
    expect(() => advise(deal(1), 'wrap', ['flip', 7])).to.throw(RangeError, /move 2, 7.*legal/);
  });
});

describe("the caddie's own score", () => {
  it('is what following its advice scores', () => {
    const [cards, moves] = [deal(1), []];
    for (let best; ([best] = advise(cards, 'wrap', moves)).length;) moves.push(best.move);
    const { strokes } = scoreHole({ deal: cards, rule: 'wrap', moves, seconds: 0 });
    expect(finish(caddieStrokes(cards, 'wrap'))).to.equal(strokes);
  });
});
