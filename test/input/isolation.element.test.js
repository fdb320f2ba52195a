// What the page around the game hears, where engines differ. test/hosts has the real libraries.
import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  buttonNamed,
  centreOf,
  click,
  drag,
  find,
  freeCard,
  keys,
  part,
  press,
  settled,
  until,
} from '../support/element.js';

const GAME = '<golf-solitaire seed="2" disable="tips" style="height: 420px"></golf-solitaire>';

async function mountIn(markup) {
  const page = await fixture(`<div style="width: 560px">${markup}</div>`);
  const game = page.querySelector('golf-solitaire');
  await game.updateComplete;
  return { page, game };
}

function record(target, ...types) {
  const events = [];
  for (const type of types) target.addEventListener(type, (event) => events.push(event));
  return events;
}

const dragAce = (game) => drag(centreOf(freeCard(game, 2)), centreOf(part(game, 'waste')));

describe('the page hears one plain click', () => {
  const CLICK = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
  for (const [name, act] of Object.entries({
    'a click on a free card': (game) => click(freeCard(game, 2)),
    'a drag of one': dragAce,
    'a click on the stock': (game) => click(part(game, 'stock')),
    'a click on the waste': (game) => click(part(game, 'waste')),
  })) {
    it(`for ${name}`, async () => {
      const { page, game } = await mountIn(GAME);
      const events = record(page, ...CLICK);
      await act(game);
      expect(events.map(({ type }) => type)).to.eql(CLICK);
      expect(new Set(events.map(({ clientX, clientY }) => `${clientX} ${clientY}`)).size).to.equal(
        1,
      );
      expect(events.some(({ defaultPrevented }) => defaultPrevented)).to.equal(false);
    });
  }

  it('and the end of its own drag over a card, after a press on that card', async () => {
    const { page, game } = await mountIn(`<p style="user-select: none">Handle</p>${GAME}`);
    await click(part(game, 'stock'));
    const events = record(page, 'pointerup', 'mouseup');
    await drag(centreOf(page.firstChild), centreOf(part(game, 'stock')));
    expect(events.map(({ isTrusted }) => isTrusted)).to.eql([true, true]);
  });
});

for (const [name, markup] of Object.entries({
  'a link': `<a href="#followed" style="display: block">${GAME}</a>`,
  'a draggable box': `<div draggable="true">${GAME}</div>`,
  'a label': `<label>${GAME}<input type="checkbox"></label>`,
})) {
  it(`inside ${name}, cards and controls work, and set off nothing around them`, async () => {
    const { page, game } = await mountIn(markup);
    const drags = record(page, 'dragstart');
    const changes = record(page, 'change');
    await drag(centreOf(freeCard(game, 0).previousElementSibling), centreOf(part(game, 'waste')));
    await dragAce(game);
    await click(part(game, 'stock'));
    await click(part(game, 'waste'));
    expect(game.state).to.include({ cardsLeft: 34, stockLeft: 15 });
    expect(drags.every(({ defaultPrevented }) => defaultPrevented)).to.equal(true);

    await press(game, 'Menu');
    buttonNamed(game, 'Settings').click();
    await game.updateComplete;
    await settled(game);
    const toggle = find(game, '[role=switch]');
    const wasOn = toggle.checked;
    await click(toggle);
    await until(() => toggle.checked !== wasOn);
    await click(toggle.closest('label'));
    await until(() => toggle.checked === wasOn);
    expect([location.hash, changes.length]).to.eql(['', 0]);
  });
}

it('in a dialog, the page hears only the Tab that leaves the game', async () => {
  const { page, game } = await mountIn(
    `<div role="dialog"><input id="before">${GAME}<input id="after"></div>`,
  );
  const tabs = record(page, 'keydown');
  page.querySelector('#before').focus();
  expect(game.hasAttribute('tabindex')).to.equal(false);
  await sendKeys({ press: 'Tab' });
  expect(game.shadowRoot.activeElement).to.equal(buttonNamed(game, 'Menu'));
  for (let stops = 0; stops < 20 && document.activeElement === game; stops++) await keys('Tab');
  expect([document.activeElement.id, tabs.length]).to.eql(['after', 2]);
});

describe('its width', () => {
  const TEXT = `<p>${'A long paragraph of club news. '.repeat(60)}</p>`;
  const widthIn = async (style, inner) => {
    const { page, game } = await mountIn(`<div style="${style}">${inner}</div>`);
    const parent = page.firstChild;
    expect(parent.scrollWidth).to.equal(parent.clientWidth);
    expect(part(game, 'table').offsetWidth).to.equal(game.offsetWidth);
    return game.offsetWidth;
  };

  for (const [name, style, inner = GAME] of [
    ['a flex row', 'display: flex'],
    ['a flex row, with flex: 1', 'display: flex', GAME.replace('height', 'flex: 1; height')],
    ['a wrapper in a flex row', 'display: flex', `<div style="flex: 1">${GAME}</div>`],
    ['a grid', 'display: grid; grid-template-columns: 1fr auto'],
    ['a table', 'display: table', `<div style="display: table-cell">${GAME}</div>`],
  ]) {
    it(`can be played beside a long paragraph in ${name}`, async () => {
      expect(await widthIn(`width: 1000px; ${style}`, inner + TEXT)).to.be.at.least(280);
    });
  }

  it('is all the table’s when the page makes the element a flex box', async () => {
    expect(await widthIn('', GAME.replace('height', 'display: flex; height'))).to.equal(560);
  });

  it('is 960 px in a parent that shrinks to fit', async () => {
    expect(await widthIn('width: max-content', GAME)).to.equal(960);
  });

  for (const style of [
    'display: block',
    'display: flex',
    'display: flex; flex-direction: column; align-items: center',
    'display: grid; grid-template-columns: minmax(0, 1fr)',
  ]) {
    it(`is that of a narrower parent with ${style}`, async () => {
      expect(await widthIn(`width: 200px; ${style}`, GAME)).to.equal(200);
    });
  }
});

it('in columns of text, the game is not cut in two', async () => {
  const { game } = await mountIn(`<div style="columns: 2">${GAME}</div>`);
  expect(game.getClientRects()).to.have.length(1);
});
