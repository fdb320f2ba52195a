import { describe, expect, it } from 'vitest';
import { CADDIE_VERSION, examineHoles, judgePlayer } from '../../src/engine.ts';
import { shuffle } from '../../src/engine/deal.ts';
import { legalMoves, positionAfter } from '../../src/engine/position.ts';
import { writeReplay } from '../../src/engine/replay.ts';

/** Takes the first card that fits, which gives strokes away. */
function replayOf(number, seconds = 60) {
  const [deal, rule, moves] = [shuffle(number), 'standard', []];
  for (let legal; (legal = legalMoves(positionAfter(deal, rule, moves))).length;) {
    moves.push(legal[0]);
  }
  return writeReplay({ deal, rule, moves, seconds });
}

/** A letter for each day: honest, the solver's line, the caddie's, or moves as good as the caddie's. */
const FIGURES = {
  '.': { strokes: 5, best: -2, lost: 3, luck: 0, departures: 5 },
  s: { strokes: -2, best: -2, lost: 2.5, luck: -6, departures: 7 },
  c: { strokes: 1, best: -2, lost: 0, luck: -1, departures: 0 },
  '=': { strokes: 1, best: -2, lost: 0, luck: -1, departures: 3 },
};

const findingsOf = (days) =>
  [...days].map((day, at) => ({
    ...FIGURES[day],
    replay: replayOf(at + 1),
    version: CADDIE_VERSION,
  }));

describe('judging a player', () => {
  it('flags nobody on fewer than five holes', () => {
    for (const days of ['', 'ssss', 'cccc']) {
      expect(judgePlayer(findingsOf(days))).to.eql({ holes: days.length, flag: null });
    }
  });

  it('finds a week of help in a month, and names those holes', () => {
    const month = findingsOf('..s.........ccccc.........c...');
    expect(judgePlayer(month)).to.eql({
      holes: 30,
      flag: 'followed-the-caddie',
      evidence: { replays: month.slice(12, 17).map(({ replay }) => replay), among: 5 },
    });
  });

  it('finds a solver that is used on scattered days, but forgives two lucky ones', () => {
    const { flag, evidence } = judgePlayer(findingsOf('s....'.repeat(6)));
    expect([flag, evidence.replays.length, evidence.among]).to.eql(['knew-the-stock', 6, 26]);
    expect(judgePlayer(findingsOf('.ss..')).flag).to.equal(null);
  });

  it('needs a longer run from a player who varies moves that are level', () => {
    expect(judgePlayer(findingsOf('='.repeat(9))).flag).to.equal(null);
    expect(judgePlayer(findingsOf('='.repeat(10))).flag).to.equal('followed-the-caddie');
  });

  it('counts only the first play of the same cards', () => {
    const [first] = findingsOf('.');
    const again = findingsOf('sssss').map((finding, at) => ({
      ...finding,
      replay: replayOf(1, at),
    }));
    expect(judgePlayer([first, ...again])).to.eql({ holes: 1, flag: null });
  });

  it("works out again a finding of another caddie's", () => {
    const [last, ...others] = findingsOf('ccccc');
    const stale = { ...last, version: CADDIE_VERSION - 1 };
    expect(judgePlayer([...others, stale])).to.eql({ holes: 5, flag: null });
  });

  it('refuses bad input, and says what it expects', () => {
    for (const judge of [judgePlayer, (replays) => examineHoles(replays).next()]) {
      expect(() => judge(replayOf(1))).to.throw(RangeError, /replays.*an array/);
      expect(() => judge([replayOf(1), null])).to.throw(RangeError, /replay null.*g1-rule-deal/);
      expect(() => judge(['g1-s-1-0-ff'])).to.throw(RangeError, /unfinished/);
    }
  });
});
