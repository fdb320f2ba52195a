import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dailyDeal, deal, solve, verifyReplay } from '../../src/engine.ts';
import { readMoves } from '../../src/engine/replay.ts';
import { trimEnds } from '../../src/engine/text.ts';
import { holds } from '../support/arbitraries.js';

const LIMIT = 100_000;
const REPLAY = 'g1-s-2-95-2f1f5330f6325f4f015664412253f03104f6f5f4ff0216';

describe('trimming', () => {
  it('removes what the plain pattern would', () => {
    holds(fc.string({ unit: fc.constantFrom('a', ' ', "'", '😀') }), (text) => {
      const trimmed = trimEnds(text, (character) => " '".includes(character));
      expect(trimmed).to.equal(text.replace(/^[ ']+|[ ']+$/g, ''));
    });
  });

  it('never looks at padding inside the text', () => {
    let looks = 0;
    const text = `a${"'".repeat(80_000)}b`;
    expect(trimEnds(text, (character) => ++looks && character === "'")).to.equal(text);
    expect(looks).to.equal(2);
  });
});

describe('the size of input', () => {
  const readers = {
    seed: [(text) => deal(text), '617'],
    series: [(series) => dailyDeal('2027-03-04', { series }), 'Harbour Golf'],
    date: [(text) => dailyDeal(text), '2027-03-04'],
    replay: [verifyReplay, REPLAY],
  };
  for (const [name, [read, text]] of Object.entries(readers)) {
    it(`lets a ${name} reach the limit, and no further`, () => {
      expect(read(text.padEnd(LIMIT))).to.eql(read(text));
      expect(() => read(text.padEnd(LIMIT + 1))).to.throw(RangeError, `Invalid ${name} "`);
    });
  }

  it('limits the combining marks of a seed, which are slow to normalise', () => {
    expect(deal(`a${'\u0301'.repeat(10_000)}`).stock).to.have.length(17);
    for (const mark of ['\u0301', '\uff9e']) {
      expect(() => deal(`a${mark.repeat(10_001)}`)).to.throw(/10000 combining marks/);
    }
  });

  it('refuses a hundred million moves', () => {
    const moves = 'f'.repeat(1e8);
    expect(() => verifyReplay(`g1-s-2-95-${moves}`)).to.throw(/at most 100000 characters/);
    expect(() => readMoves(moves)).to.throw(/at most 100000 characters/);
  });

  it('reads a list of moves no further than the end of the hole', () => {
    const moves = Object.assign(verifyReplay(REPLAY).moves, { length: 2 ** 32 - 1 });
    expect(() => solve(deal(2), 'standard', moves)).to.throw(/the hole is over/);
  });
});
