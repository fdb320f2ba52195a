import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { weighMoves, weighTogether } from '../../src/caddie/advice.ts';
import { releaseMemory } from '../../src/caddie/memory.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { deal, solve } from '../../src/engine.ts';
import { advance, legalMoves, positionAfter } from '../../src/engine/position.ts';
import { finish } from '../../src/solver/task.ts';
import { numbersUpTo, playedUntil } from '../support/caddie.js';

const taskFor = (position) => weighMoves(sightOf(position));

function afresh(position) {
  releaseMemory();
  return finish(taskFor(position));
}

function stepsOf(task) {
  let steps = 0;
  while (!task.next().done) steps++;
  return steps;
}

// This comes first, so that the solver has not yet taken its memory.
describe("the caddie's memory", () => {
  const arrays = Object.getOwnPropertyNames(globalThis)
    .filter((name) => /^(Int|Uint|Float)\d+Array$/.test(name))
    .map((name) => [name, globalThis[name]]);
  const buffers = new Set();
  const allocated = () => [...buffers].reduce((sum, { byteLength }) => sum + byteLength, 0);

  beforeAll(() => {
    for (const [name, original] of arrays) {
      globalThis[name] = new Proxy(original, {
        construct(target, args) {
          const array = new target(...args);
          buffers.add(array.buffer);
          return array;
        },
      });
    }
  });

  afterAll(() => Object.assign(globalThis, Object.fromEntries(arrays)));

  it("is taken once, on first use, and with the solver's is under 24 MB", () => {
    const { deal: cards, rule, position } = playedUntil(1, 9);
    finish(taskFor(position));
    const atFirst = allocated();
    expect(atFirst).to.be.within(10_000_000, 21_000_000);
    for (const number of numbersUpTo(4)) finish(taskFor(playedUntil(number, 8).position));
    expect(allocated()).to.equal(atFirst);
    solve(cards, rule);
    expect(allocated()).to.be.within(atFirst + 1, 24_000_000);

    buffers.clear();
    afresh(position);
    expect(allocated(), 'taken again after a release').to.equal(atFirst);
  });
});

describe("the caddie's tasks", () => {
  // An exact search, and a sampled one of each effort.
  const positions = [6, 9, 11, 13].map((flips, at) => playedUntil(at + 1, flips).position);
  let answers;
  let lengths;

  beforeAll(() => {
    answers = positions.map(afresh);
    lengths = positions.map((position) => stepsOf(taskFor(position)));
  });

  function pausedAt(share, at) {
    releaseMemory();
    const task = taskFor(positions[at]);
    for (let step = 0; step < share * lengths[at]; step++) expect(task.next().done).to.equal(false);
    return task;
  }

  it('pause many times in a long search', () => {
    expect(answers.map(({ isExact }) => isExact)).to.eql([true, false, false, false]);
    expect(lengths[3]).to.be.above(30);
  });

  it('each get their own answer when interleaved', () => {
    const tasks = positions.map(taskFor);
    const results = tasks.map(() => ({ done: false }));
    while (results.some(({ done }) => !done)) {
      tasks.forEach((task, at) => results[at].done || (results[at] = task.next()));
    }
    expect(results.map(({ value }) => value)).to.eql(answers);
  });

  // Early a task is filling in its guesses, and late it is searching.
  for (const share of [0.1, 0.9]) {
    it(`go on after another search or a release, ${share} of the way through`, () => {
      const paused = pausedAt(share, 2);
      expect(finish(taskFor(positions[1]))).to.eql(answers[1]);
      expect(finish(paused)).to.eql(answers[2]);
      const released = pausedAt(share, 2);
      releaseMemory();
      expect(finish(released)).to.eql(answers[2]);
    });

    it(`leave nothing behind when dropped or closed ${share} of the way through`, () => {
      pausedAt(share, 2);
      expect(finish(taskFor(positions[2]))).to.eql(answers[2]);
      pausedAt(share, 2).return();
      expect(finish(taskFor(positions[0]))).to.eql(answers[0]);
    });
  }

  it('give the same answer along a hole, backwards, and afresh', () => {
    for (const number of numbersUpTo(2)) {
      const line = [playedUntil(number, 11).position];
      while (line.length < 12) line.push(advance(line.at(-1), legalMoves(line.at(-1))[0]));
      const inOrder = line.map((position) => finish(taskFor(position)));
      const backwards = line.toReversed().map((position) => finish(taskFor(position)));
      expect(backwards.toReversed()).to.eql(inOrder);
      expect(line.map(afresh)).to.eql(inOrder);
    }
  });

  it('give the same answers together as alone, for plays that part at each stage', () => {
    // Two plays of one deal: the second skips a flip's takes, and so keeps more cards.
    const sights = [0, 12].flatMap((skipped) => {
      let { position } = playedUntil(3, 13);
      const seen = [];
      while (position.stockLeft > 4) {
        const move = position.stockLeft === skipped ? 'flip' : legalMoves(position)[0];
        position = advance(position, move);
        if (move === 'flip') seen.push(sightOf(position));
      }
      return seen;
    });
    const together = finish(weighTogether(sights));
    for (const sight of sights) {
      releaseMemory();
      expect(together.get(sight)).to.eql(finish(weighMoves(sight)));
    }
  });

  it('keep no answer from the same table under another rule', () => {
    const [wrap, kingStop] = ['wrap', 'king-stop'].map((rule) => ({ ...positions[1], rule }));
    const alone = afresh(kingStop);
    expect(afresh(wrap)).not.to.eql(alone);
    expect(finish(taskFor(kingStop))).to.eql(alone);
  });

  it('hand over early advice only in a slow search, and end on the same answer', () => {
    const early = [];
    const hurried = (position) => weighMoves(sightOf(position), (advice) => early.push(advice));
    expect(positions.map((position) => finish(hurried(position)))).to.eql(answers);
    expect(early).to.eql([]);

    const slow = positionAfter(deal(2078), 'wrap', Array(10).fill('flip'));
    const advice = finish(hurried(slow));
    expect(advice).to.eql(afresh(slow));
    expect([...early, advice].map(({ isExact }) => isExact)).to.eql([false, true]);
    expect(early[0].choices.map(({ move }) => move)).to.have.members(legalMoves(slow));
    expect(early[0].choices[0].strokes).to.be.closeTo(advice.choices[0].strokes, 1);
  });
});
