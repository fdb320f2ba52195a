import { expect } from '@open-wc/testing';
import { deal, scoreHole, solve } from '../../src/engine.ts';
import { positionsOf } from '../../src/engine/position.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { reviewHole } from '../../src/solver/review.ts';
import { finish } from '../../src/solver/task.ts';
import { finishedHole, holds } from '../support/arbitraries.js';
import { knownDeals } from '../support/expected.js';

const review = ({ deal: cards, rule, moves }, onProgress = () => {}) =>
  finish(reviewHole(positionsOf(cards, rule, moves), onProgress)).best;

describe('the review of a hole', () => {
  const onlyFlips = { deal: deal(2), rule: 'standard', moves: Array(16).fill('flip') };
  onlyFlips.moves.push(...solve(onlyFlips.deal, onlyFlips.rule, onlyFlips.moves).moves);

  it('gives each position the score that solving it alone gives', () => {
    holds(
      finishedHole,
      (hole) => {
        const best = review(hole);
        expect(best).to.have.length(hole.moves.length + 1);
        expect(best.at(-1)).to.equal(scoreHole(hole).strokes);
        const solved = (_, at) => solve(hole.deal, hole.rule, hole.moves.slice(0, at)).strokes;
        expect(best).to.eql(best.map(solved));
      },
      40,
    );
  });

  it('finds no fault with a best line, whether or not it clears', () => {
    for (const { number, best } of knownDeals.slice(0, 3)) {
      for (const rule of RULE_NAMES) {
        const { moves } = solve(deal(number), rule);
        const unchanged = Array(moves.length + 1).fill(best[rule]);
        expect(review({ deal: deal(number), rule, moves })).to.eql(unchanged);
      }
    }
  });

  it('reports progress that rises to 1', () => {
    const shares = [];
    review(onlyFlips, (done) => shares.push(done));
    expect(shares.length).to.be.above(10);
    expect(shares.every((done, at) => done > (shares[at - 1] ?? 0))).to.equal(true);
    expect(shares.at(-1)).to.equal(1);
  });

  it('is not upset by a solve from inside its progress callback', () => {
    const nested = () => expect(solve(deal(1), 'wrap').strokes).to.equal(knownDeals[0].best.wrap);
    expect(review(onlyFlips, nested)).to.eql(review(onlyFlips));
  });
});
