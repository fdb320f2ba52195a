import { describe, expect, it, vi } from 'vitest';
import { weighMoves } from '../../src/caddie/advice.ts';
import * as explaining from '../../src/caddie/explain.ts';
import { planFor } from '../../src/caddie/lines.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { shuffle } from '../../src/engine/deal.ts';
import { legalMoves, positionAfter } from '../../src/engine/position.ts';
import { readMoves } from '../../src/engine/replay.ts';
import { finish } from '../../src/solver/task.ts';
import { describeAdvice } from '../../src/ui/messages/explanation.ts';
import { FIRST_STATE } from '../../src/ui/state/state.ts';
import { stateAfter } from '../../src/ui/state/steps.ts';
import { answerTo } from '../../src/ui/state/why.ts';
import { roleOf } from '../../src/ui/widgets/ways.ts';
import { numbersUpTo, playedUntil } from '../support/caddie.js';
import { recount } from '../support/recount.js';

const known = new Map();
function* weigh(sight) {
  const key = JSON.stringify(sight);
  return known.set(key, known.get(key) ?? (yield* weighMoves(sight))).get(key);
}

function questionOn(position) {
  const sight = sightOf(position);
  return { position, plan: finish(planFor(sight, finish(weigh(sight)), weigh)) };
}

/** What is said after these moves, once it has been checked against the table. */
function saidOn(number, rule, moves, played) {
  const question = questionOn(positionAfter(shuffle(number), rule, readMoves(moves)));
  const { falsehoods, advice, answer, worth } = recount({ ...question, played }, weigh);
  expect(falsehoods).to.eql([]);
  const { shown } = answerTo({ ...question, played });
  return { advice, answer, worth, shown, ways: shown.ways };
}

describe('advice, and the answer to Why?', () => {
  it('find a reason once, however often it is said, and again for another line', () => {
    const { position, plan } = questionOn(positionAfter(shuffle(4242), 'wrap', []));
    const explain = vi.spyOn(explaining, 'explain');
    const words = { say: (key) => key, card: (card) => card };
    const say = (played) => describeAdvice(words, position, [...plan], played);
    expect([say([]), say([])]).to.eql([say([]), say([])]);
    expect(explain).toHaveBeenCalledTimes(1);
    say();
    expect(explain).toHaveBeenCalledTimes(2);
    explain.mockRestore();
  });

  it('keep the two chains apart where they share cards', () => {
    const { advice, ways } = saidOn(4242, 'wrap', '');
    expect(advice).to.equal('Take the 9 of diamonds: it sets up the next flips.');
    expect(ways.map(({ moves }) => moves.indexOf('flip'))).to.eql([1, 5]);
  });

  it('run a shorter chain to its end, though the longer takes its cards too', () => {
    const { advice, answer, ways } = saidOn(128, 'standard', 'f');
    expect(advice).to.equal('Take the 9 of spades: you can take 4 in a row.');
    expect(answer).to.equal('The caddie’s chain takes 1 more card. Takes 4 cards. Takes 3 cards.');
    expect(ways.map(({ steps }) => steps.join())).to.eql(['9S,8C,7C,6H', '7C,8C,9S']);
  });

  it('name and light the one Ace that is meant, of three that are showing', () => {
    const { advice, answer, worth, shown, ways } = saidOn(
      112,
      'standard',
      '64330f',
      [3, 3, 1, 4, 5, 4, 6],
    );
    expect(advice).to.equal('Take the 3 of diamonds, and save the 2 of hearts.');
    expect(answer).to.include('Save the 2 of hearts: later it can lead to the Ace of clubs.');
    expect(worth).to.match(/^Cards that lead there: 2 if you save it, 1 if not\./);
    expect(ways[0].lit).to.eql(['2H', 'AC']);
    expect(['2H', 'AC', 'AD'].map((card) => roleOf(shown, 0, card))).to.eql(['lit', 'target', '']);
  });

  it('show what a costly move costs, where the two ways look alike', () => {
    const { answer } = saidOn(127, 'ace-on-king', 'f1');
    expect(answer).to.match(/^The caddie sets up longer chains\. Suppose you flip any /);
  });

  it('say only which card is next in the middle of a chain', () => {
    expect(saidOn(128, 'standard', 'f0').advice).to.equal('Take the 8 of clubs.');
  });

  it('name both moves where either will do', () => {
    const ties = numbersUpTo(60)
      .map((number) => questionOn(playedUntil(number, 5).position))
      .filter(({ plan: [{ choices }] }) => choices[1]?.givesUp === 0)
      .map((question) => recount(question, weigh));
    expect(ties.flatMap(({ falsehoods }) => falsehoods)).to.eql([]);
    const sentences = ties.map(({ advice }) => advice.replace(/\w+ of \w+/g, 'card'));
    expect(sentences).to.include.members([
      'Take the card or the card: either will do.',
      'Take the card or flip: either will do.',
    ]);
  });

  it('are the same whatever the order of the stock', () => {
    const positions = numbersUpTo(150)
      .map((number) => playedUntil(number, 5).position)
      .filter((position) => legalMoves(position).length > 2);
    const shownOn = (position) => {
      const { shown, scenes } = answerTo(questionOn(position));
      return { shown, piles: scenes.map(({ position }) => position.pile) };
    };
    const supposing = positions.filter(
      (position) => shownOn(position).shown.point.kind === 'setup',
    );
    expect(supposing.length).to.be.above(5);
    for (const position of supposing) {
      const { stock } = position.deal;
      const deal = {
        ...position.deal,
        stock: [...stock.slice(0, -5), ...stock.slice(-5).reverse()],
      };
      expect(shownOn({ ...position, deal })).to.eql(shownOn(position));
    }
  });
});

describe('an answer that is open', () => {
  const isOpenAfter = (state, change) =>
    !!stateAfter({ ...FIRST_STATE, ...state, why: {} }, change, { disabled: [] }).why;
  const atTable = { screen: { name: 'table' }, help: { from: 'caddie', counsel: {} } };
  const inReview = { screen: { name: 'review', review: { positions: [] } } };

  it('closes when another tab moves, unless it is about a review', () => {
    const change = { type: 'played', cause: 'follow' };
    expect([atTable, inReview].map((state) => isOpenAfter(state, change))).to.eql([false, true]);
  });

  it('outlasts a change to the records, but not a new deal', () => {
    for (const state of [atTable, inReview]) {
      const causes = ['data', 'deal'].map((cause) => isOpenAfter(state, { type: 'played', cause }));
      expect(causes).to.eql([true, false]);
    }
  });
});
