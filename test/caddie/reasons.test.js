import { beforeAll, describe, expect, it } from 'vitest';
import { weighMoves } from '../../src/caddie/advice.ts';
import { explain } from '../../src/caddie/explain.ts';
import { habitOf, lessonOf } from '../../src/caddie/habits.ts';
import { handicapOf } from '../../src/caddie/handicap.ts';
import { planFor } from '../../src/caddie/lines.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { shuffle } from '../../src/engine/deal.ts';
import { positionAfter } from '../../src/engine/position.ts';
import { readMoves } from '../../src/engine/replay.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { finish } from '../../src/solver/task.ts';
import { EXAMPLES, sightIn } from '../../src/ui/screens/help/habits.ts';
import { numbersUpTo } from '../support/caddie.js';
import { CLAIMS, recountDeals } from '../support/recount.js';

const advised = (sight) =>
  explain(sight, finish(planFor(sight, finish(weighMoves(sight)), weighMoves)));

describe('what the caddie says', () => {
  let found;
  beforeAll(() => (found = recountDeals(numbersUpTo(300), 5)));

  it('can be recounted on the table, in play and in the review', () => {
    expect(found.kinds.length).to.be.above(3000);
    expect(found.kinds).to.include.members(Object.keys(CLAIMS));
    expect(found.falsehoods).to.eql([]);
  });

  it('has a concrete reason for 97 mistakes in 100', () => {
    expect(found.mistakes.length).to.be.above(150);
    expect(found.shareConcrete).to.be.at.least(0.97);
  });

  it('shows only the cards that it will go on to take', () => {
    const sight = sightOf(positionAfter(shuffle(3), 'ace-on-king', readMoves('f55f')));
    expect(advised(sight).line).to.have.length(1);
  });
});

describe('How to play', () => {
  it('shows on each tiny table what the caddie would do there, under every rule', () => {
    for (const [habit, example] of Object.entries(EXAMPLES)) {
      for (const rule of RULE_NAMES) {
        const sight = sightIn(example, rule);
        const explanation = advised({
          ...sight,
          columns: [...sight.columns, [], [], [], [], []].slice(0, 7),
        });
        expect([explanation.line, explanation.other]).to.eql(example.slice(3));
        expect(habitOf(explanation)).to.equal(habit);
      }
    }
  });
});

describe('a lesson', () => {
  it('is the habit that cost most in all, with its costliest fault first', () => {
    const [small, single, large] = [
      ['short', 1],
      ['flipping', 2.5],
      ['short', 2],
    ].map(([habit, cost], index) => ({ habit, cost, index }));
    expect(lessonOf([small, single, large])).to.eql({
      habit: 'short',
      cost: 3,
      faults: [large, small],
    });
    expect(lessonOf([])).to.equal(undefined);
  });
});

describe('a handicap', () => {
  it('is nine times the mean of the last twenty holes, as a whole number, from five on', () => {
    expect(handicapOf([1, 2, 3, 4])).to.equal(null);
    expect(handicapOf([1, 2, 3, 4, 0.3])).to.equal(19);
    expect(handicapOf([...Array(20).fill(2), 30])).to.equal(18);
    expect(handicapOf(Array(5).fill(0))).to.equal(0);
  });
});
