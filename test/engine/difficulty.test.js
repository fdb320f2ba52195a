import { describe, expect, it } from 'vitest';
import { dailyDeal, deal, isClearable, rateDeal } from '../../src/engine.ts';
import { carelessStrokes } from '../../src/solver/rating.ts';

// The fixed examples come from a separate program, written from docs/reference/deals.md. They never change.

describe('the rating', () => {
  const besideCuts = {
    'king-stop': { 451: 219, 221: 220, 207: 299, 367: 300 },
    standard: { 48: 175, 104: 176, 403: 249, 150: 250 },
    'ace-on-king': { 29: 147, 2: 148, 136: 224, 576: 225 },
    wrap: { 68: 106, 51: 107, 31: 176, 129: 177 },
  };
  for (const [rule, totals] of Object.entries(besideCuts)) {
    it(`changes exactly at the two cuts of ${rule}`, () => {
      const numbers = Object.keys(totals).sort((a, b) => totals[a] - totals[b]);
      for (const number of numbers) {
        expect(carelessStrokes(deal(number), rule)).to.equal(totals[number]);
      }
      const levels = numbers.map((number) => rateDeal(deal(number), rule));
      expect(levels).to.eql(['easy', 'medium', 'medium', 'hard']);
    });
  }

  it('depends on the cards alone, and leaves them as they were', () => {
    const { columns, stock } = deal(403);
    expect(rateDeal({ columns, stock }, 'standard')).to.equal('medium');
    expect({ number: 403, columns, stock }).to.eql(deal(403));
  });
});

describe('a deal with a difficulty', () => {
  it('is fixed for ever', () => {
    const at = (difficulty) => deal(617, { winnable: 'standard', difficulty }).number;
    expect(['easy', 'medium', 'hard'].map(at)).to.eql([1865293624, 56613679, 1468399650]);
    const options = { hole: 3, winnable: 'king-stop', difficulty: 'hard' };
    expect(deal('Club Night', options).number).to.equal(1190782743);
  });

  it('is the first of the seed’s candidates that can be cleared and has the rating', () => {
    const candidates = Array.from({ length: 200 }, (_, n) => deal(n ? `cup#${n}` : 'cup'));
    for (const rule of ['king-stop', 'standard', 'ace-on-king', 'wrap']) {
      for (const difficulty of ['easy', 'medium', 'hard']) {
        expect(deal('cup', { winnable: rule, difficulty })).to.eql(
          candidates.find((one) => rateDeal(one, rule) === difficulty && isClearable(one, rule)),
        );
      }
    }
  });

  it('is the usual deal for any', () => {
    expect(deal(617, { difficulty: 'any' })).to.eql(deal(617));
  });
});

describe('a daily', () => {
  const date = '2027-03-04';

  it('of a series is fixed for ever, however its name is typed', () => {
    const number = (options) => dailyDeal(date, options).number;
    expect(number({ series: 'Harbour Golf' })).to.equal(1187424116);
    expect(number({ series: ' “HARBOUR  golf” ', rule: 'king-stop', difficulty: 'hard' })).to.equal(
      1330581604,
    );
    expect(number({ series: '#617', rule: 'wrap', difficulty: 'easy' })).to.equal(1926319348);
  });

  it('grows harder from Monday to Sunday under weekly', () => {
    const week = [1, 2, 3, 4, 5, 6, 7].map((day) =>
      dailyDeal(`2027-03-0${day}`, { series: 'Harbour Golf', difficulty: 'weekly' }),
    );
    expect(week.map((cards) => rateDeal(cards, 'standard')).join(' ')).to.equal(
      'easy easy medium medium medium hard hard',
    );
    expect(week.map(({ number }) => number)).to.eql([
      1182009547, 451173453, 1002803247, 1187424116, 734056075, 271765073, 1773722906,
    ]);
  });

  it('is the shared one for the options that a shared daily’s result reports', () => {
    const shared = { series: null, rule: 'standard', difficulty: 'any' };
    expect(dailyDeal(date, shared).number).to.equal(1908298080);
  });

  it('can be dealt by an array’s map', () => {
    expect([date, date].map(dailyDeal)).to.eql([dailyDeal(date), dailyDeal(date)]);
  });
});

describe('bad arguments about difficulty and series', () => {
  const daily = (options) => () => dailyDeal('2027-03-04', options);
  const cases = [
    [() => rateDeal(617, 'wrap'), 'deal 617'],
    [() => rateDeal(deal(1)), 'rule undefined'],
    [() => deal(1, { difficulty: 'hard' }), 'difficulty "hard"'],
    [() => deal(1, { winnable: 'wrap', difficulty: 'weekly' }), 'difficulty "weekly"'],
    [() => deal(1, { winnable: 'warp', difficulty: 'hard' }), 'rule "warp"'],
    [daily('Harbour Golf'), 'options "Harbour Golf"'],
    [daily({ series: ' ' }), 'series " "'],
    [daily({ series: {} }), 'series (object)'],
    [daily({ series: 'a', rule: null }), 'rule null'],
    [daily({ series: 'a', difficulty: 'fiendish' }), 'difficulty "fiendish"'],
    [daily({ rule: 'wrap' }), 'rule "wrap"'],
    [daily({ difficulty: 'easy' }), 'difficulty "easy"'],
  ];
  for (const [call, cause] of cases) {
    it(`name the cause: ${cause}`, () => {
      expect(call).to.throw(RangeError, `Invalid ${cause}: expected`);
    });
  }
});
