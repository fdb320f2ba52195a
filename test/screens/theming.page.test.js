import assert from 'node:assert/strict';
import { test } from 'vitest';
import { docSection } from '../support/doc.js';
import { GAME, gameIn, playShortHole, press, useSite } from '../support/site.js';

const PROPERTIES = docSection('reference/theming.md', 'Colours, font and corners');
const PARTS = docSection('reference/theming.md', 'Parts');

const PURPLE = 'rgb(90, 20, 130)';
const suit = (letter) => [`[part=card][data-card$=${letter}] > path:not(.rank)`, 'fill', PURPLE];

/** Where each property shows: a selector, a style, a value to try, and any pseudo-element. */
const EFFECTS = {
  '--golf-felt': ['[part=table]', 'background-color', PURPLE],
  '--golf-accent': ['[part=result] .primary', 'background-color', PURPLE],
  '--golf-sky': ['.horizon', 'background-image', PURPLE, '::before'],
  '--golf-surface': ['[part=result]', 'background-color', 'rgb(250, 240, 255)'],
  '--golf-text': ['[part=result] dd', 'color', PURPLE],
  '--golf-card-face': ['[part=card]', 'background-color', PURPLE],
  '--golf-card-back': ['[part=stock] rect', 'fill', PURPLE],
  '--golf-card-back-image': [
    '[part=stock] .back',
    'background-image',
    `linear-gradient(${PURPLE}, ${PURPLE})`,
    '::after',
  ],
  '--golf-clubs': suit('C'),
  '--golf-diamonds': suit('D'),
  '--golf-hearts': suit('H'),
  '--golf-spades': suit('S'),
  '--golf-font': ['[part=result] button', 'font-family', 'Georgia, serif'],
  '--golf-radius': ['[part=result]', 'border-radius', '3px'],
};

const site = useSite();

const styleOf = (locator, name, pseudo) =>
  locator
    .first()
    .evaluate(
      (node, [name, pseudo]) => getComputedStyle(node, pseudo).getPropertyValue(name),
      [name, pseudo],
    );

const setOnRoot = (page, name, value) =>
  page.evaluate(
    ([name, value]) => document.documentElement.style.setProperty(name, value),
    [name, value],
  );

test('each documented property, set on an ancestor, changes its own thing only', async () => {
  assert.deepEqual(
    PROPERTIES.rows.map(([name]) => name),
    Object.keys(EFFECTS),
  );
  const page = await site.show(GAME + GAME);
  // One game has a result to look at, and the other still has a stock.
  await playShortHole(await gameIn(page));
  await page.mouse.move(0, 0);
  const looks = async () => {
    const found = {};
    for (const [name, [selector, style, , pseudo]] of Object.entries(EFFECTS)) {
      found[name] = await styleOf(page.locator(selector), style, pseudo);
    }
    return found;
  };

  const plain = await looks();
  for (const [name, byDefault] of PROPERTIES.rows) {
    const value = EFFECTS[name][2];
    assert.notEqual(plain[name], value);
    await setOnRoot(page, name, value);
    const changed = await looks();
    assert.ok(changed[name].includes(value), `${name} gives ${changed[name]}`);
    assert.deepEqual({ ...changed, [name]: plain[name] }, plain);
    // The text's colour has no one default: it follows the surface.
    await setOnRoot(page, name, name === '--golf-text' ? '' : byDefault);
  }
  assert.deepEqual(await looks(), plain, 'the documented defaults are the real ones');
});

test('text on the accent is black or white, to suit it', async () => {
  const page = await site.show('<golf-solitaire></golf-solitaire>');
  const main = page.getByRole('button', { name: 'Daily deal' });
  for (const [accent, lightness] of [
    ['navy', 1],
    ['yellow', 0],
  ]) {
    await setOnRoot(page, '--golf-accent', accent);
    assert.equal(await styleOf(main, 'color'), `oklch(${lightness} 0 0)`);
  }
});

test("the player's four-colour deck outranks the page's suit colours", async () => {
  const colours =
    '--golf-clubs: black; --golf-spades: black; --golf-hearts: red; --golf-diamonds: red';
  const page = await site.show(`<div style="${colours}">${GAME}</div>`);
  const colourCount = async () => {
    const fills = [...'CDHS'].map((letter) => styleOf(page.locator(suit(letter)[0]), 'fill'));
    return new Set(await Promise.all(fills)).size;
  };
  assert.equal(await colourCount(), 2);
  for (const name of ['Menu', 'Settings']) await press(page, name);
  await page.getByRole('switch', { name: 'Four-colour deck' }).check();
  for (const name of ['Close', 'Continue']) await press(page, name);
  assert.equal(await colourCount(), 4);
});

test('each documented part can be styled, and there is no other', async () => {
  const parts = PARTS.rows.map(([name]) => name);
  const colourOf = (part) => `rgb(${parts.indexOf(part)}, 2, 3)`;
  const rules = parts.map(
    (part) => `golf-solitaire::part(${part}) { background: ${colourOf(part)} }`,
  );
  const page = await site.show(
    `<style>${rules.join('')}</style><golf-solitaire mode="round" seed="1"></golf-solitaire>`,
  );
  const game = await gameIn(page);
  const paintedNow = () =>
    game
      .locator('[part]')
      .evaluateAll((nodes) =>
        nodes.map((node) => `${node.part.value}: ${getComputedStyle(node).backgroundColor}`),
      );
  const painted = [];
  await playShortHole(game);
  painted.push(...(await paintedNow()));
  // Deal 4242 opens on a choice, which the caddie can explain.
  await game.evaluate(async (element) => {
    await element.newGame({ mode: 'single', seed: 4242, rule: 'wrap' });
    await element.advise();
    await element.updateComplete;
  });
  painted.push(...(await paintedNow()));
  assert.deepEqual(new Set(painted), new Set(parts.map((part) => `${part}: ${colourOf(part)}`)));
});

test('the examples in the docs take effect', async () => {
  const page = await site.show(
    `<style>${PROPERTIES.snippets[0]}${PARTS.snippets[0]}</style>${GAME}`,
  );
  const table = page.locator('[part=table]');
  assert.equal(await styleOf(table, 'background-color'), 'rgb(31, 95, 139)');
  assert.equal(await styleOf(table, 'font-family'), 'Georgia, serif');
  assert.equal(await styleOf(page.locator('[part=hint]'), 'border-radius'), '8px');
});

test('theme is light unless asked, and auto follows the device', async () => {
  const themed = ['', 'theme="dark"', 'theme="auto"'].map(
    (theme) => `<golf-solitaire ${theme}></golf-solitaire>`,
  );
  const page = await site.show(themed.join(''));
  await page.locator('.sheet').nth(2).waitFor();
  const papers = () =>
    page
      .locator('.sheet')
      .evaluateAll((sheets) => sheets.map((sheet) => getComputedStyle(sheet).backgroundColor));
  const [light, dark] = await papers();
  assert.notEqual(light, dark);
  assert.deepEqual(await papers(), [light, dark, light]);
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.deepEqual(await papers(), [light, dark, dark]);
});

test('without scenery the table is plain felt, and the cards stay where they were', async () => {
  const page = await site.show(GAME);
  const game = await gameIn(page);
  const scenery = game.locator('.horizon, .green, .flag').filter({ visible: true });
  const place = await game.locator('[part=waste]').boundingBox();
  assert.equal(await scenery.count(), 3);
  await game.evaluate((element) => (element.disable = 'scenery'));
  assert.equal(await scenery.count(), 0);
  assert.equal(await styleOf(game.locator('[part=table]'), 'background-image'), 'none');
  assert.deepEqual(await game.locator('[part=waste]').boundingBox(), place);
});

test('the slots show the page’s own logo and link, whose keys stay its own', async () => {
  const page = await site.show(`<golf-solitaire>
    <h1 slot="title">Harbour</h1><input slot="result" aria-label="Email">No game here.
  </golf-solitaire>`);
  const game = await gameIn(page);
  assert.deepEqual(await page.getByRole('heading').allInnerTexts(), ['Harbour']);
  assert.equal(await game.innerText(), 'Harbour');
  await press(game, 'Single deal');
  await playShortHole(game);
  await page.getByLabel('Email').click();
  await page.keyboard.type('z m 1');
  assert.equal(await page.getByLabel('Email').inputValue(), 'z m 1');
  assert.ok(await game.locator('[part=result]').isVisible());
});
