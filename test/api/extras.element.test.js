import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../dist/golf-solitaire.js';
import { buttonNamed, find, keys, mount, playGreedily, press } from '../support/element.js';
import { textOf, until } from '../support/element.js';

describe('what a script adds to the game', () => {
  it('asks a question over the game, whose keys wait for the answer', async () => {
    const game = await mount();
    const answers = [];
    const answer = (label) => ({ label, press: () => answers.push(label) });
    game.focus();
    game.setExtras({ question: { text: 'Tea?', answers: [answer('Yes'), answer('No')] } });
    await until(() => game.shadowRoot.activeElement?.textContent === 'Tea?');
    await keys(' ', 'Escape');
    await press(game, 'No');
    expect([answers, game.state.moves]).to.deep.equal([['No'], []]);
    game.setExtras();
    await game.updateComplete;
    await keys(' ');
    expect(game.state.moves).to.deep.equal(['flip']);
  });

  it('warns the player before help, but not a script, nor of what cannot be done', async () => {
    const game = await mount();
    game.setExtras({ helpWarning: { text: 'Sure?', cancel: 'Back' } });
    game.focus();
    await keys('z', ' ', ' ', 'z');
    expect(textOf(find(game, '[role=alertdialog]'))).to.equal('Sure?BackUndo');
    await press(game, 'Back');
    expect([game.state.undos, game.undo(), game.state.undos]).to.deep.equal([0, true, 1]);
  });

  it('gives a main button the name that the result asks for', async () => {
    const game = await mount();
    const names = [];
    let status;
    const link = game.subscribe((latest) => (status = latest));
    const nameField = { label: 'Name', hint: 'For the list' };
    const post = (name) => names.push(name);
    link.setExtras({ resultButton: { label: 'Post', main: true, nameField, press: post } });
    playGreedily(game);
    await until(() => status?.showsResult && buttonNamed(game, 'Post'));
    expect(textOf(find(game, '.result .primary'))).to.equal('Post');
    buttonNamed(game, 'Post').click();
    find(game, '.result input').value = ' Jess  Hill ';
    buttonNamed(game, 'Post').click();
    await until(() => status.playerName === 'Jess Hill');
    expect(names).to.deep.equal(['Jess Hill']);
  });

  it('deals a daily by its series’ schedule, for as long as the subscription lasts', async () => {
    const game = await mount('mode="daily" series="Harbour Golf" time-zone="UTC"');
    const { seed, deal } = game.state;
    const stop = new AbortController();
    const link = game.subscribe(() => {}, stop.signal);
    const schedule = {
      series: 'HARBOUR golf',
      timeZone: '+05:30',
      clockOffset: Date.parse('2031-03-03T18:31:00Z') - Date.now(),
      changes: [
        { from: '2031-03-01', rule: 'wrap', difficulty: 'easy' },
        { from: '2031-03-04', rule: 'standard', difficulty: 'medium' },
      ],
    };
    const dealOn = (date, at) => dailyDeal(date, { ...schedule, ...schedule.changes[at] }).number;
    link.setSchedule({ ...schedule, series: 'Another' });
    expect(game.today).to.equal(seed);
    expect(() => link.setSchedule({ ...schedule, timeZone: 'Mars' })).to.throw(RangeError);

    link.setSchedule(schedule);
    await game.updateComplete;
    expect(game.state).to.include({ seed: '2031-03-04', deal: dealOn('2031-03-04', 1) });
    expect(await game.dealOn('2031-02-01')).to.deep.equal({
      deal: dealOn('2031-02-01', 0),
      rule: 'wrap',
    });
    stop.abort();
    await game.updateComplete;
    expect(game.state).to.include({ seed, deal });
  });
});
