// A club's day, in browsers, on a page that a cache serves to everyone as a guest first saw it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { clickMove, finishHole, launch, open, stateOf } from '../support/site.js';
import { block, installPlugin, person } from '../support/wordpress/http.js';
import { startWordPress } from '../support/wordpress/server.js';
import { contextFor, screenshot, signIn } from '../support/wordpress/users.js';

const DAILY = {
  mode: 'daily',
  series: 'Harbour Golf',
  'first-date': '2026-01-01',
  disable: 'tips',
  leaderboard: 'on',
  guests: 'on',
  progress: 'on',
};

describe('a club on WordPress, behind a page cache', () => {
  let site, browser, address, cached, annsTab;

  beforeAll(async () => {
    site = await startWordPress();
    browser = await launch();
    await installPlugin(await person(site, 'admin'));
    // The board must find its own game, though another comes first and neither has an id.
    const content = block({ seed: '1', height: '280' }) + block(DAILY);
    address = (await (await person(site, 'editor')).publish(content)).link;
    cached = await (await person(site)).read(address);
  });
  afterAll(async () => {
    await browser?.close();
    site?.stop();
  });

  /** The page in a new browser, with its `game` and `board`, once the game is that reader's. */
  async function visit(user) {
    const context = await contextFor(browser, site, user);
    await context.route(address, (route) =>
      route.fulfill({ body: cached, contentType: 'text/html' }),
    );
    const page = await open(context, address);
    page.game = page.locator('golf-solitaire').last();
    page.board = page.locator('golf-leaderboard');
    await page.waitForFunction(
      ([game, isSignedIn]) => game.state && !!game.profile === isSignedIn,
      [await page.game.elementHandle(), !!user],
    );
    return page;
  }

  const isSave = (response) => response.request().method() === 'PUT' && response.ok();

  async function finishAndPost(page, typedName) {
    await finishHole(page.game);
    await page.board.scrollIntoViewIfNeeded();
    // Until the board has loaded, it moves, and does not know who is signed in.
    await page.board.getByText(/No scores yet|^Ann$/).waitFor();
    if (typedName) await page.board.getByLabel('Your name').fill(typedName);
    await page.board.getByRole('button', { name: typedName ? /^Post/ : /^Post as/ }).click();
    await page.board.getByText('You are on the board').waitFor();
  }

  async function namesOn({ board }, count) {
    await board.scrollIntoViewIfNeeded();
    const rows = board.locator('tbody tr');
    await rows.nth(count - 1).waitFor();
    return (await rows.allInnerTexts()).map((row) => /[A-Z]\w+/.exec(row)[0]);
  }

  it('a reader starts in one browser, and goes on and posts from a second', async () => {
    annsTab = await visit('ann');
    await clickMove(annsTab.game, 'flip');
    await annsTab.waitForResponse(isSave);

    const second = await visit('ann');
    await second.waitForFunction(
      (game) => game.state.stockLeft === 15,
      await second.game.elementHandle(),
    );
    await finishAndPost(second);
    assert.deepEqual([await namesOn(second, 1), second.errors], [['Ann'], []]);
    await second.context().close();
  });

  it('a tab left open gives none of her play to the next reader, who posts his own', async () => {
    await signIn(annsTab.context(), 'bob');
    const refused = annsTab.waitForResponse((response) => response.status() === 403);
    await clickMove(annsTab.game, 'flip');
    await refused;
    await annsTab.waitForFunction(
      (game) => game.state?.stockLeft === 16,
      await annsTab.game.elementHandle(),
    );
    await annsTab.context().close();

    const bobs = await visit('bob');
    assert.equal((await stateOf(bobs.game)).stockLeft, 16);
    await finishAndPost(bobs);
    assert.deepEqual([(await namesOn(bobs, 2)).sort(), bobs.errors], [['Ann', 'Bob'], []]);
    await bobs.context().close();
  });

  it('a guest posts a rude name, and the editor removes it and downloads the week', async () => {
    const guest = await visit();
    await finishAndPost(guest, 'Rude');
    assert.deepEqual((await namesOn(guest, 3)).sort(), ['Ann', 'Bob', 'Rude']);
    await screenshot(guest, 'board');

    const editor = await open(await contextFor(browser, site, 'editor'), '/wp-admin/profile.php');
    await editor.getByRole('link', { name: 'Golf scores' }).click();
    await editor.getByRole('link', { name: 'This week' }).click();
    await editor.getByRole('link', { name: 'Remove the score of Rude' }).click();
    await editor.getByText('1 score removed.').waitFor();
    await screenshot(editor, 'scores');
    const download = editor.waitForEvent('download');
    await editor.getByRole('link', { name: 'Download CSV' }).click();
    const csv = readFileSync(await (await download).path(), 'utf8');
    assert.deepEqual(csv.match(/"\w+"/g).sort(), ['"Ann"', '"Bob"']);

    await guest.reload();
    assert.deepEqual((await namesOn(guest, 2)).sort(), ['Ann', 'Bob']);
    await guest.context().close();
  });

  it('a board for accounts sends a guest to sign in, and back', async () => {
    const editor = await person(site, 'editor');
    const { link } = await editor.publish(block({ ...DAILY, guests: 'off' }));
    const page = await open(await contextFor(browser, site), link);
    await page.locator('golf-leaderboard').scrollIntoViewIfNeeded();
    await page.locator('golf-leaderboard').getByRole('link', { name: 'Log in' }).click();
    await page.locator('#user_login:focus').fill('ann');
    await page.locator('#user_pass').fill('ann');
    await page.keyboard.press('Enter');
    await page.waitForURL(link);
    await page.locator('golf-solitaire [part=result]').waitFor();
  });

  it('has caused no PHP error, warning or notice', () => {
    assert.deepEqual(site.complaints(), []);
  });
});
