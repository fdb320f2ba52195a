import { describe, expect, it } from 'vitest';
import { deal, scoreHole, solve } from '../../src/engine.ts';
import { positionAfter } from '../../src/engine/position.ts';
import { RULE_NAMES } from '../../src/engine/rules.ts';
import { bestFinish, canClear } from '../../src/solver/search.ts';
import { finish } from '../../src/solver/task.ts';
import { knownDeals } from '../support/expected.js';

const cases = knownDeals.slice(0, 12).map(({ number, best }, at) => {
  const rule = RULE_NAMES[at % RULE_NAMES.length];
  return { position: positionAfter(deal(number), rule, []), best: best[rule] };
});

function expectSolved({ strokes, moves }, { position, best }) {
  expect(strokes).to.equal(best);
  expect(scoreHole({ ...position, moves, seconds: 0 })).to.include({ over: true, strokes: best });
}

/** Steps each task in turn until all are done, and counts the steps. */
function roundRobin(tasks) {
  const results = tasks.map(() => ({ done: false }));
  let steps = 0;
  while (results.some(({ done }) => !done)) {
    for (const [at, task] of tasks.entries()) {
      if (results[at].done) continue;
      results[at] = task.next();
      steps++;
    }
  }
  return { values: results.map(({ value }) => value), steps };
}

function pausedAfter(steps, task) {
  for (let step = 0; step < steps; step++) expect(task.next().done).to.equal(false);
  return task;
}

describe('solver tasks', () => {
  it('pause many times in a long search', () => {
    const position = positionAfter(deal(779), 'wrap', []);
    expect(roundRobin([bestFinish(position)]).steps).to.be.above(100);
  });

  it('stay exact when one flip fills the queue of takes', () => {
    for (const [number, rule] of Object.entries({ 203: 'standard', 968: 'ace-on-king' })) {
      const position = positionAfter(deal(Number(number)), rule, []);
      const best = knownDeals[number - 1].best[rule];
      expectSolved(finish(bestFinish(position)), { position, best });
    }
  });

  it('each get their own answer when interleaved', () => {
    const { values } = roundRobin(
      cases.flatMap(({ position }) => [bestFinish(position), canClear(position)]),
    );
    for (const [at, known] of cases.entries()) {
      expectSolved(values[2 * at], known);
      expect(values[2 * at + 1]).to.equal(known.best <= 0);
    }
  });

  it('repeat no work when interleaved', () => {
    const start = () => cases.map(({ position }) => bestFinish(position));
    const alone = start().reduce((sum, task) => sum + roundRobin([task]).steps, 0);
    expect(roundRobin(start()).steps).to.be.below(1.2 * alone);
  });

  for (const steps of [1, 5, 20]) {
    it(`go on after a synchronous solve at step ${steps}`, () => {
      const paused = cases
        .slice(0, 3)
        .map(({ position }) => pausedAfter(steps, bestFinish(position)));
      expectSolved(solve(cases[3].position.deal, cases[3].position.rule), cases[3]);
      for (const at of [2, 0, 1]) expectSolved(finish(paused[at]), cases[at]);
    });

    it(`leave nothing behind when dropped or closed at step ${steps}`, () => {
      pausedAfter(steps, bestFinish(cases[3].position));
      expectSolved(finish(bestFinish(cases[0].position)), cases[0]);
      pausedAfter(steps, bestFinish(cases[3].position)).return();
      expectSolved(finish(bestFinish(cases[1].position)), cases[1]);
    });
  }

  it('keep no answer from the same deal under another rule', () => {
    const [{ number, best }] = knownDeals;
    const cards = deal(number);
    for (const rule of [...RULE_NAMES, ...RULE_NAMES.toReversed()]) {
      expect(solve(cards, rule).strokes, rule).to.equal(best[rule]);
    }
  });
});
