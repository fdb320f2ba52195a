// The rules of the sync have many more cases in sync.test.js. These are the parts that need a browser.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import { dataFolder, TODAY } from '../support/club.js';
import { clubSite, dailyTag, until } from '../support/club-site.js';
import { BOARD, footnote, postAs } from '../support/leaderboard.js';
import { clickMove, fillStorage, finishHole, heard, press, recordsOf } from '../support/site.js';
import { reload, setVisible, stateOf, useSite } from '../support/site.js';
import { answer, DAILY_PAGE, finishDeal, holesIn, logOf, questionIn } from '../support/sync.js';
import { seedsIn, seedsSavedBy, showing, SYNC } from '../support/sync.js';

const site = useSite();
const PHONE = { viewport: { width: 390, height: 844 } };
const NO_STORAGE = dailyTag('mode="daily" disable="storage"') + SYNC;

const noticeIn = (page) => page.locator('golf-sync [role=status]').innerText();
const says = (page, text) => page.locator('golf-sync').getByText(text).waitFor();
const asks = (game, text) => questionIn(game).getByText(text).waitFor();
const flip = (game) => game.evaluate((element) => element.move('flip'));
const cutOff = (_, response) => response.destroy();

const hasSaved = (host, as, seeds) =>
  until(async () => `${await seedsSavedBy(host, as)}` === `${seeds}`);

const hasSavedMoves = (host, as, line) =>
  until(async () => (await logOf(host, as)).entries.at(-1)?.data.includes(`"line":"${line}"`));

async function visit(host, as, options) {
  const visitor = await host.visit(as, options);
  await showing(host, visitor.game, as);
  return visitor;
}

async function returnAs(host, { game, player }, as) {
  await host.signIn(player, as);
  await reload(game);
  await showing(host, game, as);
}

test('play follows the reader both ways, through a host that refuses PUT', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE);
  host.trouble = ({ method }, response) =>
    !/GET|POST/.test(method) && response.writeHead(403).end();
  const phone = await visit(host, 'ann');
  await phone.page.clock.pauseAt('2027-03-04T12:10:00Z');
  for (let move = 0; move < 3; move++) {
    await flip(phone.game);
    await phone.page.clock.runFor(900);
  }
  await hasSavedMoves(host, 'ann', 'fff');
  await phone.page.clock.resume();

  const laptop = await visit(host, 'ann');
  await until(async () => (await stateOf(laptop.game)).stockLeft === 13);
  await finishHole(laptop.game);
  await hasSaved(host, 'ann', [TODAY]);
  await finishDeal(phone.game, 2);
  await hasSaved(host, 'ann', [2, TODAY]);
  await until(async () => (await holesIn(phone.game)) === 2);
  assert.equal(await noticeIn(phone.page), '');
});

test('storage that is cleared during an outage takes nothing from the server', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE);
  const { game, page } = await visit(host, 'ann');
  for (const seed of [1, 2, 3]) await finishDeal(game, seed);
  await hasSaved(host, 'ann', [1, 2, 3]);
  host.trouble = cutOff;
  await setVisible(page, true);
  await says(page, 'Your progress is not reaching this site.');
  await page.evaluate(() => localStorage.clear());
  for (const seed of [4, 5, 6, 7]) await finishDeal(game, seed);
  host.trouble = undefined;
  await page.clock.fastForward(60_000);
  await hasSaved(host, 'ann', [1, 2, 3, 4, 5, 6, 7]);
  const laptop = await visit(host, 'ann');
  await until(async () => (await holesIn(laptop.game)) === 7);
});

test('with no storage, leaving at once loses neither a move nor the streak day', async (t) => {
  const host = await clubSite(t, site, NO_STORAGE);
  const first = await visit(host, 'ann');
  await flip(first.game);
  await first.page.goto('about:blank');
  await hasSavedMoves(host, 'ann', 'f');

  const second = await host.open(first.player);
  await until(async () => (await stateOf(second.game))?.stockLeft === 15);
  await finishHole(second.game);
  assert.deepEqual(await second.page.evaluate(() => localStorage.length), 0);
  await second.page.close();
  await hasSaved(host, 'ann', [TODAY]);
  const third = await visit(host, 'ann');
  await until(async () => (await recordsOf(third.game)).streak === 1);
});

test('a hang, a sign-in page and full storage stop nothing', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE);
  const { game, page } = await visit(host, 'ann');
  await fillStorage(game);
  const troubles = [
    () => true,
    (response) => response.end('<h1>Please sign in</h1>'),
    (response) => response.writeHead(503).end(),
  ];
  host.trouble = (_, response) => troubles.shift()?.(response);
  await finishHole(game);
  await until(() => troubles.length === 2);
  await page.clock.fastForward(16_000);
  await says(page, 'Your progress is not reaching this site.');
  await until(() => page.clock.fastForward(5000).then(async () => !(await noticeIn(page))));
  await hasSaved(host, 'ann', [TODAY]);
  const codes = (await heard(page, 'golf-error')).map(({ code }) => code);
  assert.deepEqual([troubles, codes], [[], ['storage', 'network']]);
});

test('a large save that is refused for a stale token blocks no later one', async (t) => {
  const setHeaders = `<script>let token = 0;
    document.querySelector('golf-sync').headers = (isStale) => ({ token: isStale ? ++token : token });
  </script>`;
  const host = await clubSite(t, site, DAILY_PAGE + setHeaders);
  const { game, page } = await visit(host, 'ann');
  // Two of these are more than Chromium keeps alive at once.
  const importNotes = (batch) =>
    game.evaluate((element, batch) => {
      const note = (_, n) => ({ name: `${batch}${n}`, value: 'x'.repeat(400), at: 1 });
      const facts = { settings: Array.from({ length: 100 }, note), games: [], holes: [] };
      return element.importData(
        JSON.stringify({ format: 'golf-solitaire-records', version: 2, ...facts }),
      );
    }, batch);
  for (const token of [1, 2, 3]) {
    host.trouble = ({ headers }, response) =>
      Number(headers.token) < token && response.writeHead(403).end('x'.repeat(100_000));
    await importNotes(`batch${token}-`);
    await page.clock.fastForward(2000);
    await until(async () => (await logOf(host, 'ann')).bytes > token * 40_000);
  }
  await flip(game);
  assert.deepEqual(await heard(page, 'golf-error'), []);
  await page.goto('about:blank');
  await hasSavedMoves(host, 'ann', 'f');
});

for (const markup of [DAILY_PAGE, NO_STORAGE]) {
  const storage = markup === DAILY_PAGE ? 'on' : 'off';
  test(`a tab left open across a sign-out keeps readers apart: storage ${storage}`, async (t) => {
    const host = await clubSite(t, site, markup);
    const { game, page, player } = await visit(host, 'ann');
    await host.signIn(player, 'bob');
    await finishHole(game);
    await asks(game, 'Someone else has signed in');
    await answer(game, 'Continue');
    assert.deepEqual([await holesIn(game), await seedsSavedBy(host, 'bob')], [0, []]);

    await host.signIn(player);
    await setVisible(page, true);
    await says(page, 'You are signed out.');
    await showing(host, game);

    await host.signIn(player, 'ann');
    await setVisible(page, true);
    await hasSaved(host, 'ann', [TODAY]);
    await until(async () => !(await noticeIn(page)));
    assert.deepEqual([await holesIn(game), await seedsSavedBy(host, 'bob')], [1, []]);
    assert.equal(await questionIn(game).count(), 0);
  });
}

test('a hole that is finished offline stays its reader’s, whoever signs in next', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE + BOARD);
  const visitor = await visit(host, 'ann', PHONE);
  const { game } = visitor;
  host.trouble = cutOff;
  await reload(game);
  await answer(game, 'Yes, that was me');
  await finishHole(game);
  await reload(game);
  await asks(game, 'Were you the last person to sign in');
  assert.equal((await stateOf(game)).over, true);

  host.trouble = undefined;
  await returnAs(host, visitor, 'bob');
  await clickMove(game, 'flip');
  await hasSavedMoves(host, 'bob', 'f');
  await returnAs(host, visitor, 'ann');
  await hasSaved(host, 'ann', [TODAY]);
  assert.deepEqual(await seedsSavedBy(host, 'bob'), []);
});

test('moves made before a late answer stay on the table, on a new device and a known one', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE);
  const player = await host.browser('ann');
  for (const line of ['f', 'ff']) {
    let release;
    const late = new Promise((resolve) => (release = resolve));
    host.trouble = () => late;
    const { game, page } = await host.open(player);
    await clickMove(game, 'flip');
    release();
    await hasSavedMoves(host, 'ann', line);
    await showing(host, game, 'ann');
    assert.deepEqual(
      [(await stateOf(game)).stockLeft, await questionIn(game).count()],
      [16 - line.length, 0],
    );
    await page.close();
  }
});

test('a daily played signed out is posted by its reader, though another took earlier play', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE + BOARD);
  const visitor = await host.visit('', PHONE);
  const { game } = visitor;
  await finishDeal(game, 1);
  await returnAs(host, visitor, 'bob');
  await answer(game, 'Add them');
  await hasSaved(host, 'bob', [1]);

  await returnAs(host, visitor, '');
  await finishHole(game);
  await returnAs(host, visitor, 'ann');
  await asks(game, 'including today’s hole');
  const { y, height } = await questionIn(game).boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  await answer(game, 'Add them');
  await postAs(game, 'Ann');
  await until(async () => (await host.club.ask('/scores', { as: 'ann' })).own);
  await hasSaved(host, 'ann', [TODAY]);
  assert.deepEqual(await seedsSavedBy(host, 'bob'), ['1']);
});

test('a hole that was finished before a late answer leaves the last reader’s day free', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE + BOARD);
  const visitor = await visit(host, 'ann');
  const { game, page, player } = visitor;
  let release;
  const late = new Promise((resolve) => (release = resolve));
  await host.signIn(player, 'bob');
  host.trouble = () => late;
  await reload(game);
  await until(() => game.evaluate((element) => element.profile && element.state));
  await finishHole(game);
  await page.locator('golf-leaderboard').getByText('Your score:').waitFor();
  release();
  await hasSaved(host, 'bob', [TODAY]);
  await postAs(game, 'Bob');
  await until(async () => (await host.club.ask('/scores', { as: 'bob' })).own);
  await returnAs(host, visitor, 'ann');
  await footnote(game, 'no undo, hint or caddie');
});

test('a guest’s post that was waiting goes in with their play, and their name is not the next guest’s', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE + BOARD);
  const visitor = await host.visit('');
  const { game } = visitor;
  await finishHole(game);
  host.trouble = cutOff;
  await postAs(game, 'Annie');
  await game.getByText('will be sent again').first().waitFor();
  host.trouble = undefined;
  await returnAs(host, visitor, 'ann');
  await answer(game, 'Add them');
  await until(async () => (await host.club.ask('/scores', { as: 'ann' })).own?.name === 'Annie');

  await returnAs(host, visitor, '');
  await flip(game);
  await finishHole(game);
  await returnAs(host, visitor, 'bob');
  await answer(game, 'Add them');
  assert.equal(await game.getByRole('textbox', { name: 'Your name' }).inputValue(), '');
});

test('a member’s link makes a browser theirs, and their erasure reaches it', async (t) => {
  const host = await clubSite(t, site, DAILY_PAGE + BOARD);
  const link = await host.club.addMember('Mo', `${host.origin}/`);
  const join = async () => {
    const ticket = await host.club.desk.ticketFor({ secret: link.split('#')[1] });
    const { game, page } = await host.open(await host.browser(), `/#golf-join=${ticket}`);
    await answer(game, 'Continue');
    await until(() => game.evaluate(({ profile }) => profile));
    return { game, page };
  };
  await finishDeal((await join()).game, 1);
  const { game, page } = await join();
  await until(() => setVisible(page, true).then(() => holesIn(game)));
  await game.evaluate((element) => element.newGame({ mode: 'daily' }));
  await finishHole(game);
  await press(game, 'Post score');
  await game.getByText('You are in place 1').waitFor();
  const stored = () => page.evaluate(() => Object.entries(localStorage).join('\n'));
  const MOS = /^golf-solitaire:profile:|"replay"/m;
  assert.match(await stored(), MOS);

  await host.club.desk.actOn('Mo', 'erase');
  await setVisible(page, true);
  await asks(game, 'The organiser has erased this member');
  await until(async () => !MOS.test(await stored()));
  await reload(game);
  await footnote(game, 'no undo');
  const { over, moves } = await stateOf(game);
  const profile = await game.evaluate((element) => element.profile ?? null);
  assert.deepEqual([over, moves, profile, await holesIn(game)], [false, [], null, 0]);
  assert.doesNotMatch(await stored(), MOS);

  // The next person is a guest like any other.
  await finishHole(game);
  await postAs(game, 'Nat');
  await game.getByText('You are in place 1').waitFor();
  assert.deepEqual([await host.club.names(), await noticeIn(page)], [['Nat'], '']);
});

test('Reset says that it reaches the account and other devices, and does', async (t) => {
  const host = await clubSite(t, site, dailyTag('') + SYNC);
  const [phone, laptop] = [await visit(host, 'ann'), await visit(host, 'ann')];
  await finishDeal(laptop.game, 2);
  await hasSaved(host, 'ann', [2]);
  await setVisible(phone.page, true);
  await until(() => holesIn(phone.game));
  await press(phone.game, 'Statistics');
  async function reset() {
    await press(phone.game, /^Reset/);
    await phone.game.getByText('in your account and on your other devices').waitFor();
    await press(phone.game, 'Erase');
  }
  host.trouble = cutOff;
  await reset();
  await asks(phone.game, 'may not have been erased');
  await answer(phone.game, 'Close');
  assert.equal(await holesIn(phone.game), 1);

  host.trouble = undefined;
  await reset();
  await until(async () => (await heard(phone.page, 'data-change')).at(-1)?.holes === 0);
  await reload(laptop.game);
  await until(async () => !(await holesIn(laptop.game)));
  for (const { page } of [phone, laptop]) await page.clock.fastForward(10_000);
  await finishDeal(phone.game, 3);
  await hasSaved(host, 'ann', [3]);
});

test('what version 1 stored opens whole, and each guest’s hole is offered to the right readers', async (t) => {
  const fixture = new URL('../data/club-sync/', import.meta.url);
  const data = dataFolder(t);
  cpSync(new URL('server', fixture), data, { recursive: true });
  const host = await clubSite(t, site, DAILY_PAGE, { data });
  const stored = JSON.parse(readFileSync(new URL('storage.json', fixture), 'utf8'));
  const prepare = (player) =>
    player.addInitScript((all) => localStorage.length || Object.assign(localStorage, all), stored);
  // Cy had declined the guest's deal 1, and Ann had taken it. Her 3 was never sent, and 4 is from her laptop.
  const visitor = await visit(host, 'ann', { prepare });
  const { game } = visitor;
  await hasSaved(host, 'ann', [1, 2, 3, 4]);
  await until(async () => (await holesIn(game)) === 4);
  const { entries } = await logOf(host, 'ann');
  assert.deepEqual([seedsIn([entries[1].data]), await questionIn(game).count()], [['3'], 0]);

  await returnAs(host, visitor, '');
  await finishDeal(game, 5);
  await returnAs(host, visitor, 'bob');
  await answer(game, 'Add them');
  await hasSaved(host, 'bob', [5]);
});
