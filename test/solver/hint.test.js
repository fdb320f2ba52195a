import { describe, expect, it } from 'vitest';
import { deal, isClearable } from '../../src/engine.ts';
import {
  advance,
  isOver,
  playableColumns,
  positionAfter,
  positionsOf,
} from '../../src/engine/position.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { strokesOf } from '../../src/engine/scoring.ts';
import { findHint } from '../../src/solver/hint.ts';
import { finish } from '../../src/solver/task.ts';
import { finishedHole, holds } from '../support/arbitraries.js';
import { knownDeals } from '../support/expected.js';

const hintAt = (position) => finish(findHint(position));

/** Plays a hole on hints alone. No hole has more than 51 moves. */
function followHints(number, rule) {
  let position = positionAfter(deal(number), rule, []);
  const steps = [];
  for (let hint; (hint = hintAt(position)); position = advance(position, hint.move)) {
    steps.push({ ...hint, fitting: playableColumns(position) });
    expect(steps.length).to.be.at.most(51);
  }
  const moves = steps.map(({ move }) => move);
  expect(isOver(positionAfter(deal(number), rule, moves))).to.equal(true);
  return { steps, strokes: strokesOf(position) };
}

const chainFrom = (position, column) => {
  const next = advance(position, column);
  return 1 + Math.max(0, ...playableColumns(next).map((onward) => chainFrom(next, onward)));
};

describe('following hints', () => {
  for (const rule of RULE_NAMES) {
    it(`clears each clearable deal with the best score under ${rule}`, () => {
      const clearable = knownDeals.filter(({ best }) => best[rule] <= 0).slice(0, 15);
      const steps = clearable.flatMap(({ number, best }) => {
        const played = followHints(number, rule);
        expect(played.strokes, `deal ${number}`).to.equal(best[rule]);
        return played.steps;
      });
      expect([...new Set(steps.map(({ reason }) => reason))]).to.eql(['clear']);
      const flipsOverCard = steps.filter(({ move, fitting }) => move === 'flip' && fitting.length);
      expect(flipsOverCard).to.not.have.length(0);
    });

    it(`ends each deal that cannot be cleared under ${rule}, flipping only when it must`, () => {
      const lost = knownDeals.filter(({ best }) => best[rule] > 0).slice(0, 8);
      const steps = lost.flatMap(({ number }) => followHints(number, rule).steps);
      expect(steps).to.not.have.length(0);
      for (const { move, reason, fitting } of steps) {
        expect(reason).to.equal(fitting.length ? 'chain' : 'flip');
        expect(move).to.be.oneOf(fitting.length ? fitting : ['flip']);
      }
    });
  }
});

describe('a hint with no clear left', () => {
  it('starts the longest chain, on a tie from the taller column, and then the leftmost', () => {
    const decidedBy = new Set();
    holds(
      finishedHole,
      ({ deal: cards, rule, moves }) => {
        for (const [at, position] of positionsOf(cards, rule, moves).entries()) {
          const options = playableColumns(position).map((move) => ({
            move,
            chain: chainFrom(position, move),
            height: position.columns[move].length,
          }));
          if (options.length < 2 || isClearable(cards, rule, moves.slice(0, at))) continue;
          const [best, second] = options.sort((a, b) => b.chain - a.chain || b.height - a.height);
          expect(hintAt(position)).to.eql({ move: best.move, reason: 'chain' });
          if (best.height < second.height) decidedBy.add('chain');
          if (best.chain === second.chain)
            decidedBy.add(best.move > second.move ? 'height' : 'side');
        }
      },
      60,
    );
    expect([...decidedBy]).to.have.members(['chain', 'height', 'side']);
  });
});
