// A file that the loader cannot fetch: the message, the next try, and a site that has upgraded.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { TRANSLATIONS } from '../../scripts/translations.js';
import { excuseRequests } from '../support/club-site.js';
import { FAR, LOADER } from '../support/loader.js';
import { emptyFolder } from '../support/project.js';
import {
  click,
  GAME,
  gameIn,
  heard,
  open,
  pageOf,
  ROOT,
  stateOf,
  useSite,
} from '../support/site.js';

const site = useSite();

const MESSAGE = 'Could not load. Check your connection, or reload the page.';

/** A page that cannot fetch the addresses that match, until `mend` is called. */
async function showWithout(files, body, options) {
  const player = await site.player();
  await player.route(files, (route) => route.abort());
  player.on('page', (page) => page.once('framenavigated', () => excuseRequests(page)));
  const page = await open(player, site.pageWith(body, { head: LOADER, ...options }));
  return { page, mend: () => player.unroute(files) };
}

const tryAgain = (scope) => click(scope.getByRole('button', { name: 'Try again' }));

it('says so once when a game and its board do not come, and tries again', async () => {
  const board = '<golf-leaderboard src="/scores"></golf-leaderboard>';
  const { page, mend } = await showWithout(/golf-parts/, GAME + board);
  await page.waitForLoadState('networkidle');
  assert.deepEqual(await page.getByRole('alert').allInnerTexts(), [MESSAGE]);
  assert.equal((await heard(page, 'golf-error'))[0].code, 'network');

  await page.evaluate(() => (window.isSamePage = true));
  await page.context().setOffline(true);
  const lastResort = page.waitForEvent('requestfailed', (request) =>
    /golf-loader/.test(request.url()),
  );
  await tryAgain(page);
  await lastResort;
  await page.evaluate(() => fetch('/').catch(() => {}));
  await mend();
  await page.context().setOffline(false);
  assert.equal((await stateOf(await gameIn(page))).deal, 2);
  assert.ok(await page.evaluate(() => window.isSamePage), 'offline, a press does not reload');
  assert.equal(await page.getByText(MESSAGE).count(), 0);
});

it('takes the table at a press, with no reload, once it can be had', async () => {
  const { page, mend } = await showWithout(/golf-parts/, GAME);
  await page.getByRole('alert').waitFor();
  await page.evaluate(() => (window.isSamePage = true));
  await mend();
  await tryAgain(page);
  assert.equal((await stateOf(await gameIn(page))).deal, 2);
  assert.ok(await page.evaluate(() => window.isSamePage));
});

it('leaves a link in the place of a teaser that does not come', async () => {
  const { page } = await showWithout(
    /today\.js/,
    `<aside style="width:160px;font:18px/1.5 serif">
      <golf-today href="#own"><a href="#own">Our daily</a></golf-today>
      <golf-today href="#plain"> </golf-today>
    </aside>`,
  );
  for (const [name, hash] of [
    ['Our daily', '#own'],
    ['Golf Solitaire', '#plain'],
  ]) {
    await page.getByRole('link', { name }).click();
    assert.equal(new URL(page.url()).hash, hash);
  }
  assert.equal(await page.getByRole('button').count(), 0);
});

it('plays in English while a language does not come, reports that, and tries again by itself', async () => {
  const { page, mend } = await showWithout(/de\.js/, GAME, { html: 'lang="de"' });
  const game = await gameIn(page);
  assert.equal(await game.locator('[part=table]').getAttribute('lang'), 'en');
  await expect.poll(() => heard(page, 'golf-error'), { timeout: 30_000 }).toHaveLength(1);
  await mend();
  await game.locator('[part=table][lang=de]').waitFor();
  const errors = await heard(page, 'golf-error');
  assert.deepEqual(
    errors.map(({ code, message }) => [code, /de\.js/.test(message)]),
    [['network', true]],
  );
});

it('lets a hole be finished and stored without the later code, and then shows its result', async () => {
  const { page, mend } = await showWithout(/later\.js/, GAME);
  const whole = await gameIn(await site.show(GAME));
  const game = await gameIn(page);
  assert.equal(await game.locator('.notice').count(), 0, 'nothing is said of a background fetch');

  // Every word of the table is there, at every move.
  const wordsOfAHole = (element) =>
    (async () => {
      const drawn = [];
      for (; !element.state.over; element.move(window.greedyMove(element.state))) {
        await element.updateComplete;
        const labels = [...element.shadowRoot.querySelectorAll('[aria-label]')];
        drawn.push(element.shadowRoot.textContent, ...labels.map(({ ariaLabel }) => ariaLabel));
      }
      return drawn;
    })();
  assert.deepEqual(await game.evaluate(wordsOfAHole), await whole.evaluate(wordsOfAHole));

  await game.locator('.notice', { hasText: MESSAGE }).waitFor();
  assert.equal((await heard(page, 'hole-complete')).length, 1);
  assert.equal(await game.evaluate(({ records }) => records.holes), 1);
  await assert.rejects(
    game.evaluate((element) => element.handicap()),
    /later\.js/,
  );
  // With no press and no move.
  await mend();
  await game.locator('[part=result]').waitFor({ timeout: 120_000 });
  assert.equal(await game.locator('.notice').count(), 0);
});

it('keeps a press for the later code, in a browser that remembers a failed address', async () => {
  const { page } = await showWithout(/later\.js/, GAME);
  const game = await gameIn(page);
  await page.waitForFunction(() => performance.getEntries().some(({ name }) => /later/.test(name)));
  await click(game.getByRole('button', { name: 'Menu' }));
  await game.locator('.notice', { hasText: MESSAGE }).waitFor();
  // A try that the loader makes by itself waits too, so that the button is still there to press.
  let release;
  const pressed = new Promise((resolve) => (release = resolve));
  await page.route(/later\.js\?try=/, (route) => pressed.then(() => route.continue()));
  await tryAgain(game);
  await game.getByRole('button', { name: 'Try again' }).waitFor({ state: 'detached' });
  release();
  await game.locator('.logo').waitFor();
});

/** A German page with a game far down it, on a site whose build `upgrade` replaces. */
async function beforeUpgrade(top = '') {
  const folder = emptyFolder();
  const parts = join(folder, 'dist/golf-parts');
  for (const name of ['dist/golf-loader.js', 'dist/golf-parts'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const other = await site.otherSite(folder);
  const page = await site.visit(
    other.add(pageOf(top + FAR + GAME, { head: LOADER, html: 'lang="de"' })),
  );
  excuseRequests(page);

  const old = readdirSync(parts).find((name) => !name.includes('.'));
  function upgrade() {
    renameSync(join(parts, old), join(parts, 'upgraded'));
    for (const file of [join(parts, 'latest.js'), join(folder, 'dist/golf-loader.js')])
      writeFileSync(file, readFileSync(file, 'utf8').replaceAll(old, 'upgraded'));
  }
  return { page, upgrade };
}

it('offers a reload, in the teaser’s language, if the build in use has gone', async () => {
  const { page, upgrade } = await beforeUpgrade('<golf-today href="/"></golf-today>');
  await page.locator('golf-today [lang=de]').waitFor();
  upgrade();
  await page.evaluate(() => scrollTo(0, 1e5));
  assert.equal(await page.getByRole('alert').innerText(), TRANSLATIONS.de.loadFailed);
  await page.evaluate(() => (window.isSamePage = true));
  await page.getByRole('button', { name: TRANSLATIONS.de.loadAgain }).click();
  const offer = page.getByRole('button', { name: TRANSLATIONS.de.loadReload });
  await offer.waitFor();
  assert.ok(await page.evaluate(() => window.isSamePage), 'Try again does not reload');
  const reloaded = page.waitForEvent('load');
  await offer.click();
  await reloaded;
  await page.evaluate(() => scrollTo(0, 1e5));
  await page.locator('[part=table][lang=de]').waitFor();
});

it('moves to the new build if the site upgrades before the game has loaded', async () => {
  const { page, upgrade } = await beforeUpgrade();
  upgrade();
  await page.evaluate(() => scrollTo(0, 1e5));
  const game = await gameIn(page);
  assert.equal(await game.locator('[part=table]').getAttribute('lang'), 'de');
  assert.ok(await game.evaluate((element) => element.hint()));
  assert.deepEqual(await heard(page, 'golf-error'), []);
});
