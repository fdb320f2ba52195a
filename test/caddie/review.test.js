import { describe, expect, it } from 'vitest';
import { gradeOf } from '../../src/caddie/analysis.ts';
import { deal } from '../../src/engine.ts';
import { advance, isOver, legalMoves, positionAfter } from '../../src/engine/position.ts';
import { costShown, labelChoice } from '../../src/ui/messages/counsel.ts';
import { Words } from '../../src/ui/messages/words.ts';
import { moveAt } from '../../src/ui/screens/review/graph.ts';
import { mistakesOf, sceneOf } from '../../src/ui/state/review.ts';
import { placeAfter, practising, reviewAfter } from '../../src/ui/state/review-steps.ts';
import { reviewOf, SUMMARY } from '../../src/ui/state/review-steps.ts';
import { sums, sumsOf } from '../../src/ui/screens/review/sums.ts';

const words = new Words('en');

/** A real hole, with made-up costs by the index of the move. */
function reviewWith(costs, expected = 3) {
  const [positions, moves] = [[positionAfter(deal(2), 'standard', [])], []];
  while (!isOver(positions.at(-1))) {
    moves.push(legalMoves(positions.at(-1))[0]);
    positions.push(advance(positions.at(-1), moves.at(-1)));
  }
  const choices = [0, 0.15, 0.3].map((givesUp, move) => ({ move, givesUp }));
  const judged = moves.map((_, index) => {
    const cost = costs[index] ?? 0;
    return { cost, grade: gradeOf(cost), before: expected, advice: { choices } };
  });
  const line = { moves: moves.slice(0, 2) };
  return reviewAfter(
    { ...reviewOf({ positions, moves }), judged },
    { type: 'line', index: 0, line },
  );
}

const after = (review, ...steps) =>
  steps.reduce((now, step) => ({ ...now, place: placeAfter(now, step) }), review);
const [NEXT, PREVIOUS] = [1, -1].map((by) => ({ type: 'step', by }));

describe('a review', () => {
  const review = reviewWith({ 3: 0.3, 10: 0.5, 20: 2 });

  it('has figures that add up as they are shown, however they round', () => {
    for (let hundredths = -60; hundredths < 60; hundredths++) {
      const sums = sumsOf(reviewWith({ 0: 1.04 + hundredths / 70 }, hundredths / 100));
      const [expected, lost, luck] = ['expected', 'lost', 'luck'].map((part) =>
        Math.round(Number(words.tenths(sums[part])) * 10),
      );
      expect(expected + lost + luck).to.equal(sums.strokes * 10);
    }
  });

  it('says why the best possible score is worse than the average, when it is', () => {
    const textWith = (strokes) =>
      sums(words, { ...reviewWith({}, 0.5), lines: [{ strokes }] }).values;
    expect(textWith(2)).to.include('This stock was a hard one: nobody could do better than 2.');
    expect(textWith(0)).to.include('With the stock in this order, the best possible was 0.');
  });

  it('gives no total for choices or luck until every move is judged', () => {
    const sums = sumsOf({ ...review, judged: review.judged.slice(0, -1) });
    expect(sums).to.have.all.keys('strokes', 'expected');
  });

  it('steps as far as the final position, without changing its scene', () => {
    const first = after(review, NEXT, PREVIOUS);
    const last = after(first, ...Array(60).fill(NEXT));
    expect([first.place.index, last.place.index]).to.eql([0, review.moves.length]);
    expect(sceneOf(last)).to.equal(sceneOf(first));
  });

  it('changes its scene whenever other controls come up', () => {
    const asked = after(review, { type: 'practise' });
    const line = after(review, { type: 'watch' });
    const scenes = [
      review,
      after(review, NEXT),
      asked,
      after(asked, { type: 'reveal' }),
      after(asked, NEXT),
      line,
      after(line, NEXT, NEXT),
    ].map(sceneOf);
    expect(new Set(scenes).size).to.equal(scenes.length);
  });

  it('keeps its scene when the judging ends, so that a press under way still counts', () => {
    expect(sceneOf({ ...review, judged: [] })).to.equal(sceneOf(review));
  });

  it('practises slips when there is nothing worse', () => {
    expect(mistakesOf(reviewWith({ 3: 0.25, 5: 0.1, 9: 0.4 }))).to.eql([9, 3]);
  });

  describe('with habits', () => {
    const costs = { 3: 0.3, 5: 0.9, 8: 0.6, 10: 1, 20: 2 };
    const habits = { 3: 'short', 5: 'short', 8: 'setup', 10: 'short', 20: 'spending' };
    const faults = Object.entries(habits).map(([at, habit]) => ({
      habit,
      index: Number(at),
      cost: costs[at],
    }));
    const habitual = { ...reviewWith(costs), faults };
    const runFrom = (start) =>
      start.place === SUMMARY ? [] : [start.place.index, ...runFrom(after(start, NEXT))];

    it('practises the costliest habit, slips and all, before a costlier move', () => {
      expect(runFrom(after(habitual, { type: 'practise' }))).to.eql([10, 5, 3, 20, 8]);
    });

    it('keeps to the habit of the move that Statistics opened it on', () => {
      expect(runFrom({ ...habitual, place: practising(5) })).to.eql([5, 10, 3, 20, 8]);
      expect(runFrom({ ...habitual, place: practising(8) })).to.eql([8, 20, 10, 5]);
    });
  });

  it('practises the costliest mistake first, and takes any answer that it would not mark', () => {
    const asked = after(review, { type: 'practise' });
    expect([asked, after(asked, NEXT)].map(({ place }) => place.index)).to.eql([20, 10]);
    expect(after(asked, NEXT, NEXT).place).to.equal(SUMMARY);
    const outcomes = [0, 1, 2, 6].map((move) => after(asked, { type: 'try', move }).place.outcome);
    expect(outcomes).to.eql(['found', 'found', undefined, undefined]);
  });

  it('stops the best line at its end, and goes back to where it was opened', () => {
    const origin = after(review, NEXT);
    const playing = after(origin, { type: 'watch' }, { type: 'tick' });
    expect(playing.place).to.include({ along: 1, isPlaying: true });
    expect(after(playing, { type: 'tick' }).place).to.include({ along: 2, isPlaying: false });
    expect(after(playing, { type: 'back' }).place).to.equal(origin.place);
  });

  it('gives a tap on the graph to a marked move nearby, or else to the move under it', () => {
    const width = review.moves.length * 7;
    expect(moveAt(review, 12 * 7 + 1, width)).to.equal(10);
    expect(moveAt(review, 15 * 7 + 1, width)).to.equal(15);
  });
});

describe('the caddie’s words', () => {
  it('never show a real difference as nothing, nor a level choice as a loss', () => {
    const labels = [0, 0.03, 0.96].map((givesUp) => labelChoice(words, { givesUp }));
    expect(labels).to.eql(['Just as good', 'Barely worse', '1 stroke worse on average']);
  });

  it('never round a cost up into a worse grade', () => {
    expect([0.17, 0.37, 0.47, 0.5, 1.49].map(costShown)).to.eql([0.1, 0.4, 0.4, 0.5, 1.4]);
  });
});
