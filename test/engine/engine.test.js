import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dailyDeal, deal, scoreHole, verifyReplay } from '../../src/engine.ts';
import { DECK, RANKS } from '../../src/engine/cards.ts';
import { readDate } from '../../src/engine/dates.ts';
import { writeReplay } from '../../src/engine/replay.ts';
import { positionsOf } from '../../src/engine/position.ts';
import { ranksOn } from '../../src/engine/rules.ts';
import { canonicalSeed } from '../../src/engine/seeds.ts';
import { anyText, finishedHole, holds } from '../support/arbitraries.js';
import { knownDeals, vectors } from '../support/expected.js';

describe('seeds and deals', () => {
  for (const { seed, canonical, deal: number } of vectors.seeds) {
    it(`reads ${seed} as deal ${number}`, () => {
      expect(canonicalSeed(seed)).to.equal(canonical);
      expect(deal(seed).number).to.equal(number);
    });
  }

  it('derives the nine holes of a round', () => {
    for (const { seed, deals } of vectors.rounds) {
      expect(deals.map((_, at) => deal(seed, { hole: at + 1 }).number)).to.eql(deals);
    }
  });

  it('deals the known cards of deals 1 to 1,000', () => {
    expect(knownDeals).to.have.length(1000);
    for (const { number, cards } of knownDeals) {
      const { columns, stock } = deal(number);
      const byRow = [0, 1, 2, 3, 4].flatMap((row) => columns.map((column) => column[row]));
      expect([...byRow, ...stock].join()).to.equal(cards.join());
    }
  });

  it('gives any text one canonical form and a deal, or refuses it as empty', () => {
    holds(anyText, (text) => {
      const canonical = canonicalSeed(text);
      expect(canonicalSeed(canonical)).to.equal(canonical);
      if (canonical) expect(deal(text)).to.eql(deal(canonical));
      else expect(() => deal(text)).to.throw(/Invalid seed/);
    });
  });

  it('reads year-first dates that exist, and no others', () => {
    for (const text of ['2027-03-04', '2027/3/4', '2027.03.04', ' “2027-3-04” ', '2027–03–04']) {
      expect(readDate(text)).to.equal('2027-03-04');
    }
    for (const text of ['2027-02-30', '2027-02-29', '03/04/2027', '2027-13-01', '2027-3/4', '']) {
      expect(readDate(text), text).to.equal(undefined);
    }
  });
});

describe('rules', () => {
  const follow = (rule, rank) => ranksOn(rule, RANKS.indexOf(rank)).map((next) => RANKS[next]);
  const table = {
    'king-stop': ['', '2'],
    standard: ['Q', '2'],
    'ace-on-king': ['QA', '2'],
    wrap: ['QA', '2K'],
  };
  for (const [rule, [onKing, onAce]] of Object.entries(table)) {
    it(`${rule} allows its own cards on a King and on an Ace`, () => {
      expect(follow(rule, 'K')).to.have.members([...onKing]);
      expect(follow(rule, 'A')).to.have.members([...onAce]);
      expect(follow(rule, 'Q')).to.have.members(['J', 'K']);
    });
  }

  it('keeps 52 distinct cards through every move', () => {
    holds(finishedHole, ({ deal, rule, moves }) => {
      for (const { columns, pile, stockLeft } of positionsOf(deal, rule, moves)) {
        const cards = [...columns.flat(), ...pile, ...deal.stock.slice(17 - stockLeft)];
        expect(cards.sort().join()).to.equal([...DECK].sort().join());
      }
    });
  });
});

describe('scores', () => {
  for (const hole of vectors.holes) {
    it(`scores deal ${hole.deal}, ${hole.rule}, ${hole.seconds} s`, () => {
      expect(scoreHole({ ...hole, deal: deal(hole.deal) })).to.eql(hole.expect);
    });
  }

  it('counts the last card, taken with an empty stock, as a clear of 0 and never -0', () => {
    const hole = vectors.holes[2];
    const { cleared, stockLeft, strokes } = scoreHole({ ...hole, deal: deal(hole.deal) });
    expect([cleared, stockLeft, Object.is(strokes, 0)]).to.eql([true, 0, true]);
  });

  it('lets points go below zero', () => {
    expect(scoreHole({ deal: deal(1), rule: 'wrap', moves: [], seconds: 45 }).points).to.equal(-6);
  });
});

describe('replays', () => {
  it('round-trip, and are short and safe in a URL', () => {
    holds(finishedHole, (hole) => {
      const replay = writeReplay(hole);
      expect(replay).to.match(/^[\w-]{1,80}$/);
      expect(verifyReplay(replay)).to.eql({ ...scoreHole(hole), ...hole, deal: hole.deal.number });
    });
  });

  it('keep reading version 1', () => {
    const replay = 'g1-s-2-95-2f1f5330f6325f4f015664412253f03104f6f5f4ff0216';
    expect(verifyReplay(replay)).to.include(vectors.holes[0].expect);
  });

  it('refuse what is unfinished, illegal or of another version', () => {
    expect(() => verifyReplay('g1-s-2-95-2f1')).to.throw(/unfinished/);
    expect(() => verifyReplay('g1-s-2-95-2f0')).to.throw(/move 3, 0: expected a legal move/);
    expect(() => verifyReplay('g2-s-2-95-2f1')).to.throw(/version 1/);
    expect(() => verifyReplay('g1-s-2147483648-0-ffffffffffffffff')).to.throw(/Invalid replay/);
  });

  it('answer or refuse clearly, whatever the text', () => {
    const edited = fc
      .tuple(finishedHole, fc.nat(70), fc.string({ maxLength: 2 }))
      .map(([hole, at, text]) => [...writeReplay(hole)].toSpliced(at, 1, text).join(''));
    holds(fc.oneof(anyText, edited), (text) => {
      let verified;
      try {
        verified = verifyReplay(text);
      } catch (error) {
        expect(error).to.be.instanceOf(RangeError);
        expect(error.message).to.match(/^Invalid (replay|move).*: expected/s);
        return;
      }
      expect(verified.over).to.equal(true);
    });
  });
});

describe('bad arguments', () => {
  const hole = { deal: deal(1), rule: 'wrap', moves: [], seconds: 0 };
  const doubled = { ...hole.deal, stock: hole.deal.stock.with(0, 'JD') };
  const cases = [
    [() => deal(NaN), 'seed NaN'],
    [() => deal(null), 'seed null'],
    [() => deal(1, { hole: 10 }), 'hole 10'],
    [() => deal(1, { winnable: 'easy' }), 'rule "easy"'],
    [() => dailyDeal('2027-02-30'), 'date "2027-02-30"'],
    [() => scoreHole(), 'hole undefined'],
    [() => scoreHole({ ...hole, rule: 'constructor' }), 'rule "constructor"'],
    [() => scoreHole({ ...hole, deal: 1 }), 'deal 1'],
    [() => scoreHole({ ...hole, deal: doubled }), 'deal (object)'],
    [() => scoreHole({ ...hole, moves: 'ff' }), 'moves "ff"'],
    [() => scoreHole({ ...hole, moves: [7] }), 'move 1, 7'],
    [() => scoreHole({ ...hole, seconds: -1 }), 'seconds -1'],
    [() => verifyReplay(Object.create(null)), 'replay (object)'],
  ];
  for (const [call, cause] of cases) {
    it(`name the cause: ${cause}`, () => {
      expect(call).to.throw(RangeError, `Invalid ${cause}: expected`);
    });
  }
});
