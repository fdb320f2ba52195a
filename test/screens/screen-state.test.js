import { describe, expect, it } from 'vitest';
import { deal } from '../../src/engine.ts';
import { positionsOf } from '../../src/engine/position.ts';
import { reviewOf } from '../../src/ui/state/review-steps.ts';
import { FIRST_STATE } from '../../src/ui/state/state.ts';
import { LATER_STEPS } from '../../src/ui/state/later-steps.ts';
import { stateAfter } from '../../src/ui/state/steps.ts';

const USUAL = { game: {}, playerHasActed: true, disabled: [] };

const deepFrozen = (state) => Object.freeze({ ...state, screen: Object.freeze(state.screen) });

const after = (state, changes, situation) =>
  changes.reduce(
    (now, change) =>
      stateAfter(deepFrozen(now), change, { ...USUAL, later: LATER_STEPS, ...situation }),
    state,
  );

const show = (screen) => ({ type: 'show', screen });
const played = (cause) => ({ type: 'played', cause });
const counselled = (from) => [
  { type: 'asked', from },
  { type: 'counselled', counsel: { from } },
];
const NOTICE = { type: 'notice', notice: () => 'Hello' };
const TABLE = after(FIRST_STATE, [played('deal')]);
const moves = ['flip', 'flip'];
const review = reviewOf({ positions: positionsOf(deal(2), 'standard', moves), moves });
const REVIEW = after(TABLE, [show({ name: 'review', review, back: TABLE.screen })]);

describe('the state of the screens', () => {
  const talking = after(TABLE, [...counselled('hint'), { type: 'refused', move: 0 }, NOTICE]);
  const saying = ({ help, refusal, notice }) => [!!help, !!refusal, !!notice];

  for (const [when, change, expected] of [
    ['a move', played('take'), [false, false, false]],
    ['another screen', show({ name: 'title' }), [false, false, false]],
    ['another tab’s move', played('follow'), [false, false, true]],
    ['Escape', { type: 'hushed' }, [false, false, true]],
    ['a change of settings', played('data'), [true, true, true]],
    ['a change within the screen', show({ name: 'table', shareText: 'x' }), [true, true, true]],
  ]) {
    it(`keeps the right ones of help, refusal and notice after ${when}`, () =>
      expect(saying(after(talking, [change]))).to.eql(expected));
  }

  it('keeps a notice from the page’s load through its deal', () => {
    const loaded = after(FIRST_STATE, [NOTICE, played('deal')], { playerHasActed: false });
    expect([loaded.screen.name, loaded.notice()]).to.eql(['table', 'Hello']);
  });

  it('leaves a player in the menu when another tab moves', () => {
    expect(after(TABLE, [show({ name: 'title' }), played('follow')]).screen.name).to.equal('title');
  });

  it('goes back the way that it came, and from the title only to a game', () => {
    const help = after(TABLE, [show({ name: 'help', back: { name: 'title' } })]);
    const twice = [{ type: 'back' }, { type: 'back' }];
    expect(after(help, twice).screen).to.eql({ name: 'table' });
    expect(after(help, twice, { game: undefined }).screen).to.eql({ name: 'title' });
  });

  it('brings up a result that was waiting, but not over a menu', () => {
    const waiting = after(TABLE, [show({ name: 'table', result: 'waiting' })]);
    expect(after(waiting, [{ type: 'landing' }]).screen).to.eql({
      name: 'table',
      isAfterMove: true,
    });
    expect(after(waiting, [show({ name: 'title' }), { type: 'landing' }]).screen.name).to.equal(
      'title',
    );
  });

  it('closes what the page takes away, and nothing else', () => {
    const without = (state, feature) => after(state, [{ type: 'look' }], { disabled: [feature] });
    expect(without(REVIEW, 'review').screen.name).to.equal('table');
    expect(without(REVIEW, 'hint').screen.name).to.equal('review');
    expect(without(talking, 'hint').help).to.equal(undefined);
    expect(without(talking, 'caddie').help).to.equal(talking.help);
    expect(without(after(TABLE, [{ type: 'asked', from: 'caddie' }]), 'caddie').help).to.equal(
      undefined,
    );
  });

  it('says that the caddie is slow only until it has answered, or been overtaken', () => {
    const slow = after(TABLE, [{ type: 'asked', from: 'caddie' }, { type: 'slow' }]);
    expect(slow.help.isSlow).to.equal(true);
    expect(after(slow, counselled('caddie')).help.isSlow).to.equal(undefined);
    expect(after(slow, [played('flip'), { type: 'slow' }]).help).to.equal(undefined);
  });

  it('makes the same words differ, so that they are spoken again', () => {
    const said = [1, 2, 3].map(
      (times) => after(TABLE, Array(times).fill({ type: 'announce', text: 'No.' })).announcement,
    );
    expect(said).to.eql(['No.', 'No.\u00a0', 'No.']);
  });

  it('takes each judged move once, though the search begins again', () => {
    const judged = [0, 0, 1].map((index) => ({
      type: 'review',
      change: { type: 'judged', index, move: { index, grade: 'best' } },
    }));
    expect(after(REVIEW, judged).screen.review.judged.map(({ index }) => index)).to.eql([0, 1]);
    expect(after(TABLE, judged)).to.eql(TABLE);
  });
});
