// The builder's snippets for a replay, a puzzle, and a daily with a leaderboard.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { useBuilder } from '../support/builder.js';
import { emptyFolder, writeFiles } from '../support/project.js';
import { postAs } from '../support/leaderboard.js';
import { clickMove, finishHole, gameIn, heard, press, stateOf } from '../support/site.js';

const { site, visit } = useBuilder();

const REPLAY = 'g1-s-2-95-2f1f5330f6325f4f015664412253f03104f6f5f4ff0216';
const SOURCE = 'Replay or challenge link';

async function author() {
  const owner = await visit();
  await owner.pick('Replay or puzzle');
  await owner.pick('WordPress');
  return owner;
}

test('a replay is previewed, opened at a move, and cut to a puzzle that a reader answers', async () => {
  const owner = await author();
  const { page, game, fill, field, pick, snippet, paste } = owner;
  await fill(SOURCE, ` “${REPLAY.toUpperCase()}” `);
  await page.locator('#log').getByText('Showing: review').waitFor();
  await fill('Open after move', '4');
  const shortcode = `[golf_solitaire replay="${REPLAY}" at="4"]`;
  assert.equal(await snippet(), shortcode);
  assert.equal(await paste(shortcode), 'Your snippet is loaded.');
  assert.equal(await snippet(), shortcode);

  await field('Stop there, and ask for the next move').check();
  assert.equal(await snippet(), '[golf_solitaire replay="g1-s-2-95-2f1f"]');
  await page.locator('#log').getByText('Showing: puzzle').waitFor();
  await clickMove(game, 'flip');
  await page.locator('#log .puzzle-answer').waitFor();

  const home = emptyFolder();
  await pick('HTML');
  await owner.download(home);
  writeFiles(home, { 'index.html': await owner.copy() });
  const article = await site.visit((await site.otherSite(home)).origin);
  await clickMove(await gameIn(article), 'flip');
  await article.waitForFunction('heardEvents.some(({ type }) => type === "puzzle-answer")');
  assert.deepEqual(await heard(article, 'puzzle-answer'), await heard(page, 'puzzle-answer'));
});

test('a challenge link gives any hole of its round, and a bad one says what is wrong', async () => {
  const { page, game, pick, fill, paste, snippet } = await visit();
  await pick('WordPress');
  await pick('9 hole round');
  for (let hole = 1; hole <= 9; hole++) {
    await game.evaluate((element) => element.updateComplete.then(() => element.nextHole()));
    await finishHole(game);
  }
  await press(game, 'Share');
  const [[{ text, url }], { results }] = [await heard(page, 'golf-share'), await stateOf(game)];
  const untimed = (hole) => results[hole - 1].replay.replace(/\d+(?=-\w+$)/, '0');

  assert.equal(await paste(`${text}\n(${url}).`), 'Your replay is loaded.');
  assert.equal(await snippet(), `[golf_solitaire replay="${untimed(1)}"]`);
  await fill('Hole of the round', '7');
  assert.equal(await snippet(), `[golf_solitaire replay="${untimed(7)}"]`);

  for (const [label, typed, help, cause] of [
    [SOURCE, url.replace(/(golf-vs=\w{20})\w+/, '$1'), '#replay-help', /cut short/],
    [SOURCE, url.replace(/golf-vs=\w+/, ''), '#replay-help', /nobody’s moves/],
    [SOURCE, 'g1-s-2-95-22222', '#replay-help', /^Move 2 .* not legal/],
    [SOURCE, 'hello', '#replay-help', /starts with g1-/],
    ['Open after move', '47', '#at-help', /from 0 to 46\./],
  ]) {
    await fill(SOURCE, REPLAY);
    await fill(label, typed);
    const fault = await page.textContent(help);
    assert.match(fault, cause);
    assert.equal(await snippet(), `Correct “${label}” to see the snippet. ${fault}`);
  }
});

test('a snippet and one command give a daily whose scores reach its board', async (t) => {
  const owner = await visit({ timezoneId: 'Asia/Tokyo' });
  await owner.pick('Your own daily');
  await owner.fill('Name', `-Ann's "$5" Cup!`);
  await owner.select('Rule of the daily', 'wrap');
  await owner.field('Leaderboard').check();
  await owner.field('Keep signed-in readers’ progress').check();
  const home = emptyFolder();
  await owner.download(home);
  writeFiles(home, { 'index.html': await owner.copy() });
  assert.equal(await owner.paste(await owner.snippet()), 'Your snippet is loaded.');
  assert.equal(await owner.snippet(), readFileSync(join(home, 'index.html'), 'utf8'));

  const command = `${await owner.copy('command')} --port=0`;
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  // In a group of its own, so that the server ends with npx.
  const server = spawn(command, { cwd: home, env, shell: true, detached: true });
  t.onTestFinished(() => server.exitCode ?? process.kill(-server.pid));
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
  const [club] = /http:\/\/127\.0\.0\.1:\d+/.exec(said);

  // Stands for the site's web server, which passes /club/ on with the signed-in reader.
  const passOn = async (route) => {
    const url = route
      .request()
      .url()
      .replace(/.*?\/club\//, `${club}/`);
    const headers = { ...route.request().headers(), 'x-forwarded-user': 'ann' };
    await route.fulfill({ response: await route.fetch({ url, headers }) });
  };
  const page = await site.visit((await site.otherSite(home)).origin, {
    viewport: { width: 800, height: 1400 },
    prepare: (player) => player.route('**/club/**', passOn),
  });
  const game = await gameIn(page);
  await page.waitForFunction(() => document.querySelector('golf-solitaire').profile);
  await game.evaluate((element) => element.updateComplete);
  await finishHole(game);
  const board = page.locator('golf-leaderboard');
  await postAs(game, 'Ann');
  await board.locator('[part~=own-row]').waitFor();
  const { entries } = await (await fetch(`${club}/scores`)).json();
  assert.deepEqual(
    entries.map(({ name, strokes }) => [name, strokes]),
    [['Ann', (await stateOf(game)).strokes]],
  );
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
});
