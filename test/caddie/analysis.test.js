import { describe, expect, it } from 'vitest';
import { OWN_ERROR } from '../../src/caddie/advice.ts';
import { gradeOf, judgeHole } from '../../src/caddie/analysis.ts';
import { judgeReplay } from '../../src/caddie/verdict.ts';
import { analyseReplay, deal, scoreHole, solve } from '../../src/engine.ts';
import { legalMoves, positionAfter, positionsOf } from '../../src/engine/position.ts';
import { writeReplay } from '../../src/engine/replay.ts';
import { finish } from '../../src/solver/task.ts';
import { weighOnce } from '../../src/ui/advice/weighing.ts';
import { finishedHole, holds } from '../support/arbitraries.js';
import { numbersUpTo, playedUntil } from '../support/caddie.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function expectToAddUp(hole) {
  const analysis = analyseReplay(writeReplay(hole));
  const { strokes, expected, lost, luck, best, moves } = analysis;
  expect(analysis).to.have.all.keys('strokes', 'expected', 'lost', 'luck', 'best', 'moves');
  expect(JSON.parse(JSON.stringify(analysis))).to.eql(analysis);
  expect(strokes).to.equal(scoreHole(hole).strokes);
  expect(expected + lost + luck).to.equal(strokes);
  expect(best).to.equal(solve(hole.deal, hole.rule).strokes);
  expect(lost).to.equal(sum(moves.map(({ cost }) => cost)));
  expect(moves.map(({ move }) => move)).to.eql(hole.moves);
  for (const judged of moves) {
    expect(judged).to.have.all.keys('move', 'cost', 'better');
    expect(judged.cost).to.be.at.least(0);
    expect(judged.better === judged.move).to.equal(judged.cost === 0);
  }
  return analysis;
}

describe('the analysis of a replay', () => {
  it('adds up for a hole played at random', () => {
    holds(finishedHole, (hole) => void expectToAddUp(hole), 2);
  });

  it('puts a clear that needed the order of the stock down to luck', () => {
    const { moves, strokes } = solve(deal(3), 'wrap');
    expect(strokes).to.be.below(0);
    const { luck } = expectToAddUp({ deal: deal(3), rule: 'wrap', moves, seconds: 0 });
    expect(luck).to.be.below(-1);
  });

  it('has the totals of a review, and of a verdict, which weigh other positions', () => {
    const { deal: cards, rule, moves } = playedUntil(2, 0);
    for (let legal; (legal = legalMoves(positionAfter(cards, rule, moves))).length;) {
      moves.push(legal[0]);
    }
    const replay = writeReplay({ deal: cards, rule, moves, seconds: 0 });
    const { strokes, expected, lost, luck } = analyseReplay(replay);
    const review = finish(judgeHole(positionsOf(cards, rule, moves), moves, undefined, weighOnce));
    expect(review).to.include({ strokes, expected, lost, luck });
    expect(finish(judgeReplay(replay, weighOnce)).lost).to.equal(lost);
  });

  it('refuses bad input, and says what it expects', () => {
    for (const replay of [undefined, 7, '', 'g2-s-1-0-f']) {
      expect(() => analyseReplay(replay)).to.throw(RangeError, /replay.*g1-rule-deal/);
    }
    expect(() => analyseReplay('g1-s-1-0-ff')).to.throw(RangeError, /unfinished/);
    expect(() => analyseReplay('g1-s-1-0-0000000')).to.throw(RangeError, /a legal move/);
  });
});

describe('the judging of a hole', () => {
  it('blames a choice for what it gave up, and leaves luck to the flips', () => {
    let blamed = 0;
    for (const number of numbersUpTo(8)) {
      const { deal: cards, rule, moves: all } = playedUntil(number, 0);
      const from = playedUntil(number, 10).moves.length;
      const [positions, moves] = [positionsOf(cards, rule, all).slice(from), all.slice(from)];
      const told = [];
      const analysis = finish(judgeHole(positions, moves, (judged, at) => (told[at] = judged)));
      expect(told).to.eql(analysis.moves);
      told.forEach(({ move, cost, better, before, after, luck, advice }, at) => {
        const [best] = advice.choices;
        const behind = advice.choices.find((choice) => choice.move === move).strokes - best.strokes;
        expect(cost).to.be.closeTo(behind > (advice.isExact ? 0 : OWN_ERROR) ? behind : 0, 1e-9);
        expect(better).to.equal(cost ? best.move : move);
        expect(before).to.equal(at ? told[at - 1].after : analysis.expected);
        expect(after).to.equal(before + cost + luck);
        if (move !== 'flip') expect(luck).to.be.closeTo(0, 1e-8);
        if (cost) blamed++;
      });
    }
    expect(blamed).to.be.above(10);
  });

  it('grades a mistake from half a stroke', () => {
    expect([0, 0.1, 0.2, 0.49, 0.5, 1.49, 1.5].map(gradeOf).join(' ')).to.equal(
      'best fine slip slip mistake mistake blunder',
    );
  });
});
