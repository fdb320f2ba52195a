import assert from 'node:assert/strict';
import { test } from 'node:test';
import { docSection } from '../support/doc.js';
import { GAME, gameIn, playShortHole, useSite } from '../support/site.js';

const PROPERTIES = docSection('theming-and-languages.md', 'Colours, font and corners');
const PARTS = docSection('theming-and-languages.md', 'Parts');

const PURPLE = 'rgb(90, 20, 130)';
const suit = (letter) => [`[part=card][data-card$=${letter}] > path:not(.rank)`, 'fill', PURPLE];

/** Where each property shows: a selector, a style, and a value to try. */
const EFFECTS = {
  '--golf-felt': ['[part=table]', 'background-color', PURPLE],
  '--golf-accent': ['[part=result] button', 'background-color', PURPLE],
  '--golf-card-face': ['[part=card]', 'background-color', PURPLE],
  '--golf-card-back': ['[part=stock] rect', 'fill', PURPLE],
  '--golf-clubs': suit('C'),
  '--golf-diamonds': suit('D'),
  '--golf-hearts': suit('H'),
  '--golf-spades': suit('S'),
  '--golf-font': ['[part=result] button', 'font-family', 'Georgia, serif'],
  '--golf-radius': ['[part=result]', 'border-radius', '3px'],
};

const site = useSite();

const styleOf = (locator, name) =>
  locator.first().evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), name);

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
    for (const [name, [selector, style]] of Object.entries(EFFECTS)) {
      found[name] = await styleOf(page.locator(selector), style);
    }
    return found;
  };

  const plain = await looks();
  for (const [name, byDefault] of PROPERTIES.rows) {
    const value = EFFECTS[name][2];
    assert.notEqual(plain[name], value);
    await setOnRoot(page, name, value);
    assert.deepEqual(await looks(), { ...plain, [name]: value });
    await setOnRoot(page, name, byDefault);
  }
  assert.deepEqual(await looks(), plain, 'the documented defaults are the real ones');
});

test('text on the accent is black or white, to suit it', async () => {
  const page = await site.show('<golf-solitaire></golf-solitaire>');
  const main = page.getByRole('button', { name: '9 hole round' });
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
  for (const name of ['Menu', 'Settings']) await page.getByRole('button', { name }).click();
  await page.getByRole('switch', { name: 'Four-colour deck' }).check();
  for (const name of ['Close', 'Continue']) await page.getByRole('button', { name }).click();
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
  await playShortHole(game);
  const painted = await game
    .locator('[part]')
    .evaluateAll((nodes) =>
      nodes.map((node) => `${node.part.value}: ${getComputedStyle(node).backgroundColor}`),
    );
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
