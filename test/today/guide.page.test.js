// Builds the Dutch site of the publishing guide from its own snippets, and reads it as a reader would.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, test } from 'vitest';
import { TRANSLATIONS } from '../../scripts/translations.js';
import { NOW, startClub, TODAY } from '../support/club.js';
import { docSnippet } from '../support/doc-snippets.js';
import { boardIn } from '../support/leaderboard.js';
import { FAR } from '../support/loader.js';
import { emptyFolder } from '../support/project.js';
import { finishHole, gameIn, heard, open, ROOT, stateOf, useSite } from '../support/site.js';

const folder = emptyFolder();
const site = useSite({ folder, review: false });
const snippet = (text) => docSnippet('guides/publishing.md', text);

function addPage(path, body) {
  const head = `${snippet('<script')}<style>${snippet('--golf-felt')}</style>`;
  return site.pageWith(body, { path: `${path}index.html`, head, html: 'lang="nl"' });
}

/** The server with the guide's flags, and the web server's part: passing /club/ on to it. */
async function serveClub(t, player) {
  const flag = (name) => RegExp(`--${name} (\\S+)`).exec(snippet('npx'))[1];
  const { origin } = await startClub(t, {
    ...{ series: flag('series'), timeZone: flag('time-zone'), firstDate: flag('first-date') },
    ...{ difficulty: undefined, userHeader: undefined },
  });
  await player.route(`${site.origin}/club/**`, async (route) => {
    const url = route.request().url().replace(site.origin, origin);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
}

/** Returns a function that gives the names of our files that a page has asked for. */
function watchFiles(player) {
  const requests = [];
  player.on('request', (request) => request.url().endsWith('.js') && requests.push(request));
  return (page) =>
    requests
      .filter((request) => request.frame().page() === page)
      .map((request) => basename(request.url()));
}

beforeAll(() => {
  for (const name of ['golf-loader.js', 'golf-parts']) {
    cpSync(join(ROOT, 'dist', name), join(folder, 'golf', name), { recursive: true });
  }
});

const PHONE = { viewport: { width: 390, height: 844 } };

test('what follows the teaser and the game stays put when a late loader brings them', async (t) => {
  const player = await site.player(PHONE);
  await player.clock.install({ time: NOW });
  await serveClub(t, player);
  const body = `${snippet('<golf-today')}<hr>${snippet('<golf-solitaire')}<hr>`;
  let release;
  const late = new Promise((resolve) => (release = resolve));
  await player.route('**/golf-loader.js', (route) => late.then(() => route.continue()));
  const page = await player.newPage();
  await page.goto(addPage('/laat/', body), { waitUntil: 'commit' });
  await page.locator('hr').nth(1).waitFor();
  const tops = () =>
    page.locator('hr, golf-leaderboard').evaluateAll((all) => all.map((each) => each.offsetTop));
  const reserved = await tops();
  release();
  await page.locator('golf-today [part=link]').waitFor();
  await boardIn(page).locator('[part=board]').waitFor();
  await page.waitForLoadState('networkidle');
  assert.deepEqual(await tops(), reserved);
  await player.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a site’s own language reaches a page that has only the teaser', async () => {
  site.add('{"today.play": "Hrát"}', { path: '/golf/cs.json' });
  const script = docSnippet('guides/languages.md', 'import { addMessages }');
  const body = `<div lang="cs">${snippet('<golf-today')}</div><script type="module">${script}</script>`;
  await (await site.visit(addPage('/cs/', body))).getByText('Hrát').waitFor();
});

test('a game that has loaded out of sight counts as a view only when it is seen', async () => {
  const game = '<golf-solitaire seed="2" loading="eager"></golf-solitaire>';
  const counter = docSnippet('guides/analytics.md', 'sendBeacon');
  const page = await site.visit(addPage('/tel/', counter + FAR + game), {
    prepare: (player) =>
      player.addInitScript(() => {
        window.counts = [];
        navigator.sendBeacon = (_, name) => window.counts.push(name);
      }),
  });
  await gameIn(page);
  await page.waitForLoadState('networkidle');
  assert.deepEqual(await page.evaluate(() => window.counts), []);
  await page.locator('golf-solitaire').scrollIntoViewIfNeeded();
  await page.waitForFunction(() => window.counts.join() === 'view');
});

test('a reader plays under an article, posts, and finds the score on the home page', async (t) => {
  const player = await site.player(PHONE);
  await player.clock.install({ time: NOW });
  await serveClub(t, player);
  const filesOf = watchFiles(player);
  addPage('/puzzels/golf/', snippet('<golf-solitaire'));

  const home = await open(player, addPage('/', snippet('<golf-today')));
  const link = home.locator('[part=link][lang=nl]');
  await link.getByText(TRANSLATIONS.nl['today.play'], { exact: true }).waitFor();
  const forPlayers = /^(table|club|nl|stored-play)\.js$/;
  assert.deepEqual(
    filesOf(home).filter((name) => forPlayers.test(name)),
    [],
  );

  const story = `<article style="height: 4000px"></article>${snippet('<golf-solitaire')}`;
  const article = await open(player, addPage('/nieuws/', story));
  await article.waitForLoadState('networkidle');
  assert.deepEqual(filesOf(article), ['golf-loader.js']);
  await article.locator('golf-solitaire').scrollIntoViewIfNeeded();
  const game = await gameIn(article);
  await game.locator('[part=table][lang=nl] .footnote').waitFor();
  await finishHole(game);
  await game.getByRole('textbox').fill('Fenna');
  await game.getByRole('textbox').press('Enter');
  await boardIn(article).scrollIntoViewIfNeeded();
  await boardIn(article).locator('[part~=own-row]').getByText('Fenna').waitFor();

  const { strokes, edition, deal } = await stateOf(game);
  await link.locator('.streak').waitFor();
  const status = await home.locator('golf-today').evaluate((today) => today.status);
  assert.deepEqual(status, { date: TODAY, edition, strokes, streak: 1 });
  assert.ok(filesOf(home).includes('stored-play.js'));
  await link.click();
  await home.waitForURL('**/puzzels/golf/');
  const again = await stateOf(await gameIn(home));
  assert.deepEqual([again.deal, again.over], [deal, true]);
  assert.deepEqual([await heard(home, 'golf-error'), await heard(article, 'golf-error')], [[], []]);
  await player.unrouteAll({ behavior: 'ignoreErrors' });
});
