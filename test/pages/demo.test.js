import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import axe from 'axe-core';
import { build, preview } from 'vite';
import {
  clickMove,
  heard,
  open,
  pageOf,
  playHole,
  ROOT,
  SIZES,
  stateOf,
  useSite,
} from '../support/site.js';
import { emptyFolder, run, TSC, writeFiles } from './fixtures/project.js';

/** Every character that means something in HTML, a query or a shortcode. */
const AWKWARD_SEED = `a"b'c <i> &amp; [x] \\n #1+2%=é`;

const folder = emptyFolder();
const config = {
  root: join(ROOT, 'demo'),
  logLevel: 'warn',
  build: { outDir: join(folder, 'any/path'), emptyOutDir: true },
};

const site = useSite({ folder });
before(() => build(config));

async function visit({ address = `${site.origin}/any/path/`, viewport = SIZES[3] } = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await site.visit(address, { viewport, permissions });
  const game = page.locator('golf-solitaire');
  await game.locator('[part=stock]').waitFor();
  return {
    page,
    game,
    pick: (name) => page.locator('form').getByRole('radio', { name, exact: true }).check(),
    fill: (label, text) => page.locator('form').getByLabel(label, { exact: true }).fill(text),
    async copy() {
      await page.getByRole('button', { name: 'Copy snippet' }).click();
      await page.locator('#copied').getByText('Copied').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}

async function changeEverything({ page, pick, fill }) {
  await pick('9 hole round');
  await pick('A·K wrap');
  await pick('Points');
  await fill('Seed', AWKWARD_SEED);
  await page.getByLabel('Only deals that can be cleared').check();
  await fill('Grass', '#112233');
  await fill('Accent', '#ffaa00');
  await fill('Card back', '#550000');
  await fill('Card face', '#eeeeff');
  await page.getByLabel('Language').selectOption('Deutsch');
}

/** Checks that a game is the one that `changeEverything` asks for. */
async function assertChanged(game) {
  await game.getByRole('button', { name: 'Tipp' }).waitFor();
  await game.evaluate((element) => element.updateComplete);
  const { mode, rule, scoring, seed, deals } = await stateOf(game);
  assert.deepEqual(
    [mode, rule, scoring, seed, deals],
    ['round', 'wrap', 'points', AWKWARD_SEED, 'winnable'],
  );
  const colours = await game.evaluate((element) =>
    ['felt', 'accent', 'card-back', 'card-face'].map((name) =>
      getComputedStyle(element).getPropertyValue(`--golf-${name}`),
    ),
  );
  assert.deepEqual(colours, ['#112233', '#ffaa00', '#550000', '#eeeeff']);
}

/** Clicks each download link, and returns the names of the files saved. */
async function download(page, target) {
  const names = [];
  for (const link of await page.locator('#files a').all()) {
    const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
    names.push(file.suggestedFilename());
    await file.saveAs(join(target, names.at(-1)));
  }
  return names;
}

describe('the embed builder', () => {
  it('type-checks', () => assert.doesNotReject(run(ROOT, 'node', TSC, '-p', 'demo')));

  it('is served on loopback, and asks for nothing from elsewhere', async (test) => {
    const server = await preview({ ...config, preview: { port: 0 } });
    test.after(() => server.close());
    const { address, port } = server.httpServer.address();
    assert.equal(address, '127.0.0.1');
    const origin = `http://${address}:${port}`;
    const { page } = await visit({ address: origin });
    const asked = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.ok(asked.includes(`${origin}/golf-solitaire.js`));
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(`${origin}/`)),
      [],
    );
    assert.deepEqual(page.errors, []);
  });

  it('shows the events of a hole as it is played', async () => {
    const { page, game, fill } = await visit();
    await fill('Seed', '617');
    await page.locator('#log').getByText('hole-start Deal 617').waitFor();
    const { strokes } = await playHole(game);
    const types = await page.evaluate(() => window.heardEvents.map(({ type }) => type).reverse());
    assert.deepEqual(await page.locator('#log code').allTextContents(), types);
    await page.locator('#log').getByText(`hole-complete Score ${strokes},`).click();
    const [{ replay }] = await heard(page, 'hole-complete');
    await page.locator('#log [open]').getByText(replay).waitFor();
    assert.deepEqual(page.errors, []);
  });

  it('previews every choice, and keeps the deal when only the look changes', async () => {
    const builder = await visit();
    const { page, game } = builder;
    await clickMove(game, 'flip');
    await page.getByRole('button', { name: 'Seaside' }).click();
    await page.getByLabel('Language').selectOption('Français');
    await game.getByRole('button', { name: 'Annuler' }).waitFor();
    assert.equal((await heard(page, 'hole-start')).length, 1);
    assert.equal((await stateOf(game)).stockLeft, 15);
    await changeEverything(builder);
    await assertChanged(game);
    assert.deepEqual(page.errors, []);
  });

  it('offers every language that is built', async () => {
    const { page } = await visit();
    const offered = await page
      .locator('option[lang]')
      .evaluateAll((all) => all.map(({ value }) => `${value}.js`));
    assert.deepEqual(offered.sort(), readdirSync(join(ROOT, 'dist/locales')).sort());
  });

  it('starts with the colours that the game has by itself', async () => {
    const { page, game } = await visit();
    const paint = () =>
      game.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('*')]
          .map((part) => getComputedStyle(part))
          .map(({ backgroundColor, fill }) => backgroundColor + fill),
      );
    const plain = await paint();
    await page.locator('[type=color]').evaluateAll((inputs) => {
      for (const { name, value } of inputs)
        document.body.style.setProperty(`--golf-${name}`, value);
    });
    assert.deepEqual(await paint(), plain);
  });

  it('writes only what differs from the defaults and applies to the mode', async () => {
    const { page, pick, fill, copy } = await visit();
    await page.getByRole('button', { name: 'Autumn' }).click();
    await page.getByRole('button', { name: 'Parkland' }).click();
    await fill('Seed', '617');
    await pick('Player chooses');
    assert.equal(
      await copy(),
      '<script type="module" src="golf-solitaire.js"></script>\n<golf-solitaire></golf-solitaire>',
    );
    await pick('iframe');
    assert.match(await copy(), /^<iframe src="embed.html" /);
    await pick('WordPress');
    assert.equal(await copy(), '[golf_solitaire]');
    await pick('King stop');
    await pick('Daily deal');
    assert.equal(await copy(), '[golf_solitaire mode="daily"]');
    await fill('Date', '2027-03-04');
    assert.equal(await copy(), '[golf_solitaire mode="daily" seed="2027-03-04"]');
  });

  for (const [format, files, gameIn] of [
    ['HTML', ['golf-solitaire.js', 'de.js'], (page) => page],
    ['iframe', ['embed.html'], (page) => page.frameLocator('iframe')],
  ]) {
    it(`gives an ${format} snippet and downloads that play on another site`, async () => {
      const builder = await visit();
      await changeEverything(builder);
      await builder.pick(format);
      await builder.fill('Folder that you upload to', '/games&copy');
      const host = emptyFolder();
      assert.deepEqual(await download(builder.page, join(host, 'games&copy')), files);
      writeFiles(host, { 'index.html': pageOf(await builder.copy(), { head: '' }) });

      const hostSite = await site.otherSite(host);
      const page = await open(builder.page.context(), hostSite.origin);
      const game = gameIn(page).locator('golf-solitaire');
      await assertChanged(game);
      await playHole(game);
      assert.equal((await heard(page.frames().at(-1), 'hole-complete')).length, 1);
      assert.deepEqual(page.errors, []);
    });
  }

  it('gives a shortcode that no value can break out of, and the plugin', async () => {
    const builder = await visit();
    await changeEverything(builder);
    await builder.pick('WordPress');
    assert.equal(
      await builder.copy(),
      '[golf_solitaire mode="round" rule="wrap" ' +
        'seed="a&#34;b&#39;c &#60;i&#62; &amp;amp; &#91;x&#93; &#92;n #1+2%=é" ' +
        'scoring="points" deals="winnable" lang="de" ' +
        'felt="#112233" accent="#ffaa00" card-back="#550000" card-face="#eeeeff"]',
    );
    const target = emptyFolder();
    const [zip] = await download(builder.page, target);
    assert.ok(readFileSync(join(target, zip)).equals(readFileSync(join(ROOT, 'dist', zip))));
  });

  it('reads the folder as people type it, and marks one that cannot work', async () => {
    const { page, fill } = await visit();
    for (const [typed, prefix] of [
      ['/', '/'],
      [' https://example.com/my games/ ', 'https://example.com/my%20games/'],
      ['https://example.com/golf/golf-solitaire.js', 'https://example.com/golf/'],
      ['/a"b', '/a&#34;b/'],
      ['example.com/golf', ''],
      ['/golf?page=2', ''],
    ]) {
      await fill('Folder that you upload to', typed);
      assert.equal(/src="(.*)golf-solitaire.js"/.exec(await page.textContent('#code'))[1], prefix);
      assert.equal(await page.getAttribute('#folder', 'aria-invalid'), `${!prefix}`);
    }
  });

  it('selects the snippet where there is no clipboard', async () => {
    const { page } = await visit();
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.getByRole('button', { name: 'Copy snippet' }).click();
    await page.getByText('Selected: now copy it').waitFor();
    assert.equal(await page.evaluate(() => `${getSelection()}`), await page.textContent('#code'));
  });

  for (const [index, viewport] of SIZES.entries()) {
    it(`fits ${viewport.width}x${viewport.height}, and axe finds nothing`, async () => {
      const { page, pick, fill } = await visit({ viewport });
      await fill('Seed', 'w'.repeat(256));
      await fill('Folder that you upload to', 'nowhere');
      await pick(['Daily deal', 'Single deal', '9 hole round', 'Single deal'][index]);
      await pick(['WordPress', 'iframe', 'HTML', 'HTML'][index]);
      await page.locator('#log summary').first().click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      await page.evaluate(axe.source);
      const faults = await page.evaluate(async () => {
        const { violations } = await window.axe.run({
          rules: { 'target-size': { enabled: true } },
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      });
      assert.deepEqual(faults, []);
    });
  }
});
