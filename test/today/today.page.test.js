import assert from 'node:assert/strict';
import axe from 'axe-core';
import { test } from 'vitest';
import { TAGS } from '../../scripts/translations.js';
import { HARBOUR } from '../support/dailies.js';
import { docSnippet } from '../support/doc-snippets.js';
import { clickMove, finishHole, gameIn, heard, open, stateOf, useSite } from '../support/site.js';

const site = useSite({ review: false });
const head = '<script type="module" src="/dist/golf-loader.js"></script>';
const GAME = `<golf-solitaire mode="daily" ${HARBOUR}></golf-solitaire>`;
const NOON = '2027-03-26T12:00Z';

const says = (page, name) => page.getByRole('link', { name }).waitFor();
const statusIn = (page) => page.locator('golf-today').evaluate((today) => today.status);

async function playerAt(time, options) {
  const player = await site.player({ timezoneId: 'America/Los_Angeles', ...options });
  await player.clock.install({ time });
  return player;
}

test('it leads to the game, follows play in that tab, writes nothing, and turns at midnight', async () => {
  const gamePage = site.pageWith(GAME, { path: '/golf/index.html' });
  const player = await playerAt(NOON);
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const headers = { 'content-security-policy': policy };
  const markup = docSnippet('reference/today.md', '<golf-today');
  const home = await open(player, site.pageWith(markup, { head, headers }));
  await says(home, /Harbour Golf No\. 12.*Play$/);
  assert.equal(await home.evaluate(() => localStorage.length), 0);

  const code = docSnippet('reference/today.md', 'whenDefined');
  const logged = home.waitForEvent('console');
  await home.evaluate((url) => import(url), site.add(code, { path: '/status.js' }));
  assert.equal((await logged).text(), /\/\/ (.*)/.exec(code)[1]);

  const game = await gameIn(await open(player, gamePage));
  await clickMove(game, 'flip');
  await says(home, /Continue$/);
  await finishHole(game);
  const { strokes } = await stateOf(game);
  await says(home, RegExp(`${strokes} strokes? 1-day streak$`));
  assert.deepEqual(await statusIn(home), { date: '2027-03-26', edition: 12, strokes, streak: 1 });

  await game.page().close();
  await home.clock.fastForward('12:00:00');
  await says(home, /No\. 13.*Play 1-day streak$/);
  await home.getByRole('link').press('Enter');
  await home.waitForURL(`${site.origin}/golf/`);
});

test('it follows a game on its own page, for the profile that it is given', async () => {
  const markup = `<golf-today href="#golf" ${HARBOUR} profile="ann"></golf-today>${GAME.replace('mode', 'profile="ann" mode')}`;
  const page = await open(await playerAt(NOON), site.pageWith(markup, { head }));
  await says(page, /Play$/);
  await finishHole(await gameIn(page));
  await says(page, /1-day streak$/);
  await page.locator('golf-today').evaluate((today) => (today.profile = 'bob'));
  await says(page, /Play$/);
});

test('bad attributes fall back with one error each, and blocked storage is no error', async () => {
  const player = await playerAt(NOON);
  await player.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked.', 'SecurityError');
      },
    }),
  );
  const markup = `<golf-today href="javascript:void 0" time-zone="Mars" first-date=" 2027/3/15 " theme="DARK"></golf-today>`;
  const page = await open(player, site.pageWith(markup, { head }));
  await page.locator('[part=link][data-theme=dark]:not([href])', { hasText: 'No. 12' }).waitFor();
  await page.locator('golf-today').evaluate((today) => (today.rule = 'warp'));
  await page.waitForFunction(() => window.heardEvents.length >= 3);
  assert.deepEqual(
    (await heard(page, 'golf-error')).map(({ code, message }) => [code, message.split(' ')[1]]),
    ['time-zone', 'href', 'rule'].map((name) => ['attribute', name]),
  );
  assert.deepEqual(await statusIn(page), {
    date: '2027-03-26',
    edition: 12,
    strokes: null,
    streak: 0,
  });
});

test('in every language and width it keeps its height, cuts no word, and passes axe', async () => {
  const player = await playerAt(NOON);
  const markup = ['en', ...TAGS].flatMap((lang) =>
    [160, 420].flatMap((width) =>
      ['', 'profile="new" theme="dark"'].map(
        (more) =>
          `<golf-today loading="eager" href="/" lang="${lang}" ${HARBOUR} ${more} style="width: ${width}px"></golf-today>`,
      ),
    ),
  );
  await finishHole(await gameIn(await open(player, site.pageWith(GAME))));
  const page = await open(player, site.pageWith(markup.join(''), { head }));
  for (const lang of TAGS) await page.locator(`[part=link][lang=${lang}]`).nth(3).waitFor();
  const faults = await page.locator('golf-today').evaluateAll((all) =>
    all.flatMap(({ lang, offsetHeight, offsetWidth, shadowRoot }) => {
      const cut = [...shadowRoot.querySelectorAll('.sheet, .sheet div, .streak')]
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 2,
        )
        .map(({ textContent }) => textContent);
      return cut.length || offsetHeight !== 180 ? [{ lang, offsetWidth, offsetHeight, cut }] : [];
    }),
  );
  assert.deepEqual(faults, []);

  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run('golf-today[lang=en]'));
  assert.deepEqual(violations, []);
  assert.ok(passes.some(({ id }) => id === 'link-name'));
});
