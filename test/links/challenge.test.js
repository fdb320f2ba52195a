import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deal, scoreHole, solve } from '../../src/engine.ts';
import { writeReplay } from '../../src/engine/replay.ts';
import { decodeChallenge, encodeChallenge } from '../../src/play/links/challenge.ts';
import { cleanName } from '../../src/shared/player-name.ts';
import { readPastedReplay, readShownReplay } from '../../src/play/setup/shown-replay.ts';
import { anyText, finishedHole, holds } from '../support/arbitraries.js';

const CLEAR = 'g1-s-2-0-2f1f5330f6325f4f015664412253f03104f6f5f4ff0216';
const ENDED_AT = 1_800_000_000_000;

const anyHoles = fc
  .constantFrom(1, 9)
  .chain((length) =>
    fc.array(fc.tuple(finishedHole, fc.boolean()), { minLength: length, maxLength: length }),
  )
  .map((pairs) => pairs.filter(([{ rule }]) => rule === pairs[0][0].rule));

const attemptOf = ([hole, helped]) => ({ replay: writeReplay({ ...hole, seconds: 0 }), helped });

function round(rule) {
  const holes = [...Array(9).keys()].map((index) => deal(2 ** 31 - 1 - index));
  return holes.map((deal) => attemptOf([{ deal, rule, moves: solve(deal, rule).moves }, true]));
}

describe('golf-vs', () => {
  it('gives back every move, mark of help and name, in letters and digits', () =>
    holds(
      fc.tuple(anyHoles, anyText),
      ([holes, name]) => {
        const text = encodeChallenge(holes.map(attemptOf), name, ENDED_AT);
        const read = decodeChallenge(text);
        expect(text).to.match(/^1[\dA-Za-z]+$/);
        expect(read.name).to.equal(cleanName(name) || null);
        expect(read.holes.map(({ replay, helped }) => ({ replay, helped }))).to.eql(
          holes.map(attemptOf),
        );
        expect(read.holes.map(({ strokes }) => strokes)).to.eql(
          holes.map(([hole]) => scoreHole(hole).strokes),
        );
      },
      100,
    ));

  for (const [text, attempts, name] of [
    ['1ltMndUu4sXMEdqY49YUFkWq8tK3nNCE', [{ replay: CLEAR, helped: false }], 'Sam'],
    ['1lVeerd2MPOoA5d7zX1h1O1', [{ replay: CLEAR, helped: true }], ''],
    [
      '1jnwCtueFBuYGX6hEzI5l8xpgfo9DBSUhzXAY57FylfE8xhwrrSrJa0z61nAvTwC1pw7grxIr2nuCG2WfqPLtgFle6lOFrq1vw0KWmWyuQb8rruQHKg2xetjNOvFdNb9Hmm0pz71qULUDjt61hX69',
      Array(9).fill({
        replay: 'g1-w-617-0-0601fff64421f015325251f4ff430f6452605f3f2f3fff163',
        helped: false,
      }),
      'سام 🏌️',
    ],
  ]) {
    it(`is frozen: ${text.slice(0, 20)}`, () => {
      expect(encodeChallenge(attempts, name, ENDED_AT)).to.equal(text);
      const read = decodeChallenge(text);
      expect([
        read.name ?? '',
        read.holes.map(({ replay, helped }) => ({ replay, helped })),
      ]).to.eql([name, attempts]);
    });
  }

  it('is under 60 characters for a hole with a short name, and 400 for any round', () => {
    const holes = round('wrap');
    expect(encodeChallenge(holes.slice(0, 1), 'Alexandra', ENDED_AT).length).to.be.below(60);
    expect(encodeChallenge(holes, '𠮷'.repeat(24), ENDED_AT).length).to.be.below(400);
  });

  const text = encodeChallenge([{ replay: CLEAR, helped: false }], 'Sam', ENDED_AT);

  it('tells how many cards were left as each card came up', () => {
    expect(decodeChallenge(text).holes[0].pace.slice(0, 4)).to.eql([35, 34, 33, 29]);
  });

  it('is refused wherever it is cut or changed, and when it is too long', () => {
    for (let at = 0; at < text.length; at++) {
      const changed = text.slice(0, at) + (text[at] === 'x' ? 'y' : 'x') + text.slice(at + 1);
      expect([text.slice(0, at), changed].map(decodeChallenge)).to.eql(
        Array(2).fill('challengeDamaged'),
      );
    }
    expect(decodeChallenge(text + 'x'.repeat(1e6))).to.equal('challengeTooLong');
  });

  it('is read through whatever a chat program adds after it', () => {
    for (const tail of ['.', ')!', '_', '*', '>', '。次', ' thanks']) {
      expect(decodeChallenge(text + tail)).to.eql(decodeChallenge(text));
    }
  });

  it('never throws', () =>
    holds(anyText, (text) => void expect(decodeChallenge(text)).to.be.a('string')));
});

describe('a player’s name', () => {
  for (const [typed, name] of [
    ['  Sam\n\tLee ', 'Sam Lee'],
    ['<b>Sam</b>', '<b>Sam</b>'],
    ['\u202eSam\u2069\u200f', 'Sam'],
    ['\u3164\u2800\u200d', ''],
    ['x'.repeat(10_000), 'x'.repeat(24)],
    [`q${'\u0301'.repeat(50)}`, 'q\u0301\u0301\u0301'],
    ['Zoe\u0308 👩‍👧', 'Zoë 👩‍👧'],
  ]) {
    it(`is ${JSON.stringify(name)}`, () => expect(cleanName(typed)).to.equal(name));
  }

  it('is the same when it is cleaned again', () =>
    holds(anyText, (text) => void expect(cleanName(cleanName(text))).to.equal(cleanName(text))));
});

describe('a pasted replay', () => {
  it('reads as a clean one', () => {
    for (const pasted of [
      ` “${CLEAR}”\n`,
      `${CLEAR.slice(0, 20)}\r\n  ${CLEAR.slice(20)}`,
      `\u200b'${CLEAR.toUpperCase()}'\u00a0`,
      `(${CLEAR}).`,
      CLEAR.replaceAll('-', '–'),
      `\`${CLEAR}\``,
    ]) {
      expect(readPastedReplay(pasted)).to.eql(readPastedReplay(CLEAR));
    }
    expect(readPastedReplay(CLEAR).moves).to.have.length(46);
  });

  it('is refused with its cause', () => {
    expect(['g1-s-2', 'g1-x-2-0-f', 617, CLEAR.repeat(99)].map(readPastedReplay)).to.eql(
      Array(4).fill({}),
    );
    expect(readPastedReplay('g1-s-2-0-2f0')).to.eql({ illegalMove: 3 });
    expect(readPastedReplay(`${CLEAR}f`)).to.eql({ illegalMove: 47 });
    expect(readPastedReplay('https://example.com/?golf-seed=2&golf-vs=1a')).to.eql({
      isLink: true,
    });
  });

  it('opens at a move that it has, and otherwise complains', () => {
    const complaints = [];
    const at = (at) => readShownReplay({ replay: CLEAR, at }, (text) => complaints.push(text)).at;
    expect([0, ' “12” ', '46', '', null].map(at)).to.eql([0, 12, 46, undefined, undefined]);
    expect(complaints).to.eql([]);
    expect(['47', -1, 1.5, 'end'].map(at)).to.eql(Array(4).fill(undefined));
    expect(complaints).to.have.length(4);
    expect(complaints[0]).to.equal('Invalid at "47": expected a number of moves from 0 to 46.');
  });
});
