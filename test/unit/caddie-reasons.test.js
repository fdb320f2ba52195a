import { expect } from '@open-wc/testing';
import { weighMoves } from '../../src/caddie/advice.ts';
import { reasonFor } from '../../src/caddie/reasons.ts';
import { sightOf } from '../../src/caddie/sight.ts';
import { rankOf } from '../../src/engine/cards.ts';
import { advance, legalMoves, playableColumns } from '../../src/engine/position.ts';
import { ranksOn } from '../../src/engine/rules.ts';
import { finish } from '../../src/solver/task.ts';
import { numbersUpTo, playedUntil } from '../support/caddie.js';

const hiddenIn = ({ deal, stockLeft }) => deal.stock.slice(17 - stockLeft);
const takesOn = ({ rule }, waste, rank) => ranksOn(rule, rankOf(waste)).includes(rank);

/** A choice, with where its chain ends and the cards that it takes, by the engine's own moves. */
function played(position, choice) {
  const end = choice.chain.reduce((before, take) => {
    expect(legalMoves(before)).to.include(take);
    return advance(before, take);
  }, position);
  return { ...choice, end, taken: end.pile.slice(position.pile.length) };
}

/** Each is given the reason, and the position with its best choice and the one that this beats. */
const TRUTHS = {
  'only-move': (_, { position }) => expect(legalMoves(position)).to.have.length(1),

  clears({ length }, { position, best }) {
    expect(best.end.cardsLeft).to.equal(0);
    expect(length).to.equal(position.cardsLeft);
  },

  level({ moves }, { choices, best, rival, isExact }) {
    expect(moves).to.include.members([best.move, rival.move]);
    expect(moves[0]).to.equal(best.move);
    for (const { move, strokes } of choices) {
      expect(moves.includes(move)).to.equal(strokes - best.strokes <= (isExact ? 1e-9 : 0.15));
    }
  },

  chain({ length }, { best, rival }) {
    expect(best.taken).to.have.length(length);
    expect(length).to.be.above(Math.max(rival.taken.length, 1));
  },

  keep({ card, rank, count }, { position, best, rival }) {
    const waiting = ({ columns }) => columns.flat().filter((each) => rankOf(each) === rank).length;
    const hosts = (end) =>
      [...end.columns.flat(), ...hiddenIn(end)].filter((host) => takesOn(end, host, rank)).length;
    expect(rival.taken).to.include(card);
    expect(best.end.columns.flat()).to.include(card);
    expect(takesOn(position, card, rank)).to.equal(true);
    expect([waiting(position), waiting(rival.end)]).to.eql([count, count]);
    expect(hosts(rival.end)).to.be.below(Math.min(count, hosts(best.end)));
  },

  'taller-column'({ length }, { position: { columns }, best, rival }) {
    expect(best.taken).to.have.length(length);
    expect(best.taken.map(rankOf)).to.eql(rival.taken.map(rankOf));
    expect(columns[best.move].length).to.be.above(columns[rival.move].length);
  },

  uncovers({ card, outs }, { position, best, rival }) {
    const outsUnder = ({ move }) => {
      const under = position.columns[move].at(-2);
      return hiddenIn(position).filter((host) => under && takesOn(position, host, rankOf(under)));
    };
    expect(position.columns[best.move].at(-2)).to.equal(card);
    expect(best.end.columns[best.move].at(-1)).to.equal(card);
    expect(outsUnder(best)).to.have.length(outs);
    expect(outsUnder(rival).length).to.be.below(outs);
  },

  'more-outs'({ outs, of }, { position, best, rival }) {
    const outsAfter = ({ end }) =>
      hiddenIn(end).filter((card) => playableColumns({ ...end, pile: [card] }).length).length;
    expect([outsAfter(best), position.stockLeft]).to.eql([outs, of]);
    expect(outsAfter(rival)).to.be.below(outs);
  },

  'sets-up'({ mean, other }, { best, rival }) {
    const longest = (from) =>
      Math.max(0, ...playableColumns(from).map((take) => 1 + longest(advance(from, take))));
    const meanAfter = ({ end }) =>
      hiddenIn(end).reduce((total, card) => total + longest({ ...end, pile: [card] }), 0) /
      end.stockLeft;
    expect([meanAfter(best), meanAfter(rival)]).to.eql([mean, other]);
    expect(mean.toFixed(1)).not.to.equal(other.toFixed(1));
    expect(mean).to.be.above(other);
  },

  'hard-card'({ card, hosts }, { position, best, rival }) {
    const inPlay = [...position.columns.flat(), ...hiddenIn(position)];
    const hostsOf = (taken) =>
      inPlay.filter((host) => takesOn(position, host, rankOf(taken))).length;
    expect(best.taken).to.include(card);
    expect(rival.end.columns.flat()).to.include(card);
    expect(hostsOf(card)).to.equal(hosts);
    expect(Math.max(...rival.taken.map(hostsOf))).to.be.above(hosts);
  },

  digs(_, { position, best, rival }) {
    const heightsTakenFrom = ({ end }) =>
      end.columns.flatMap(({ length }, column) =>
        position.columns[column].map((_, row) => row + 1).slice(length),
      );
    const [mine, theirs] = [best, rival].map(heightsTakenFrom);
    expect(mine).to.have.length(theirs.length);
    expect(mine.reduce((a, b) => a + b)).to.be.above(theirs.reduce((a, b) => a + b));
  },

  'flip-first'({ card, by }, { position, best, rival }) {
    expect(best.move).to.equal('flip');
    expect(position.columns[rival.move].at(-1)).to.equal(card);
    expect(rival.strokes - best.strokes).to.equal(by);
  },

  'take-first'({ by }, { best, rival }) {
    expect(rival.move).to.equal('flip');
    expect(rival.strokes - best.strokes).to.equal(by);
  },

  'on-average'({ by }, { best, rival }) {
    expect(by).to.be.above(0);
    expect(rival.strokes - best.strokes).to.equal(by);
  },
};

describe('the reason for the best move', () => {
  const given = [];

  before(() => {
    for (const number of numbersUpTo(100)) {
      let { position } = playedUntil(number, number <= 8 ? 10 : 5);
      while (legalMoves(position).length) {
        const sight = sightOf(position);
        const advice = finish(weighMoves(sight));
        const [best, ...rivals] = advice.choices.map((choice) => played(position, choice));
        const facts = { ...advice, position, best };
        given.push([reasonFor(sight, advice), { ...facts, rival: rivals[0] }]);
        for (const rival of rivals.slice(1)) {
          given.push([reasonFor(sight, advice, rival.move), { ...facts, rival }]);
        }
        position = advance(position, best.move);
      }
    }
  });

  it('is always of a kind that is checked here', () => {
    expect(Object.keys(TRUTHS)).to.include.members(given.map(([{ kind }]) => kind));
  });

  for (const [kind, expectTrue] of Object.entries(TRUTHS)) {
    it(`is true wherever it is "${kind}"`, () => {
      const cases = given.filter(([reason]) => reason.kind === kind);
      expect(cases.length).to.be.at.least(3);
      for (const [reason, facts] of cases) expectTrue(reason, facts);
    });
  }
});
