import { describe, expect, it } from 'vitest';
import { settingsOf } from '../../src/play/journal/lookup.ts';
import { journalOf } from '../../src/play/journal/merge.ts';
import { rivalNote, rivalTexts } from '../../src/play/journal/notes.ts';
import { browser, sent } from '../support/session.js';

const meet = (tab, texts, cards = 'cup') =>
  texts.forEach((text) =>
    tab.enter((journal, now) => {
      const note = rivalNote(journal, { cards, who: text[0], text }, now);
      return note && journalOf({ settings: [note] });
    }),
  );

const rivalsIn = (tab, cards = 'cup') => rivalTexts(tab.journal, cards);

describe('the rivals of a game', () => {
  it('are stored as they come, each once, and are that game’s alone', async () => {
    const world = browser();
    const tab = await world.tab();
    meet(tab, ['zoe', 'ann', 'zoe', 'max']);
    const later = await world.tab();
    expect([rivalsIn(later), rivalsIn(later, 'plate')]).to.eql([['zoe', 'ann', 'max'], []]);
    expect([sent(tab, 'data-change').length, settingsOf(later.journal)]).to.eql([3, {}]);
  });

  it('keep their places when one sends a later text, whichever export is older', async () => {
    const tab = await browser().tab();
    meet(tab, ['zoe', 'ann']);
    const earlier = tab.exportData();
    meet(tab, ['zoe again']);
    tab.importData(earlier);
    expect(rivalsIn(tab)).to.eql(['zoe again', 'ann']);
  });

  it('are the latest ten of two devices, merged in either order', async () => {
    const [here, there] = [await browser().tab(), await browser().tab()];
    meet(here, [...'abcdefgh']);
    there.store.import(here.journal);
    meet(there, [...'ijkl']);
    meet(here, ['m']);
    const files = [here.exportData(), there.exportData()];
    here.importData(files[1]);
    there.importData(files[0]);
    expect(rivalsIn(here)).to.have.members([...'defghijklm']);
    expect(here.exportData()).to.equal(there.exportData());
  });

  it('give way to those of later games, past 300 in all', async () => {
    const world = browser();
    const tab = await world.tab();
    for (let game = 0; game < 31; game++) {
      meet(tab, [...'abcdefghij'], `${game}`);
      world.pass(60_000);
    }
    const other = await browser().tab();
    other.importData(tab.exportData());
    expect(['0', '1'].map((cards) => rivalsIn(other, cards).length)).to.eql([0, 10]);
  });

  it('go with a reset, and the player’s name stays', async () => {
    const world = browser();
    const tab = await world.tab();
    meet(tab, ['ann']);
    tab.choose({ playerName: 'Zoë' });
    tab.eraseRecords();
    const later = await world.tab();
    expect([rivalsIn(later), settingsOf(later.journal)]).to.eql([[], { playerName: 'Zoë' }]);
  });
});
