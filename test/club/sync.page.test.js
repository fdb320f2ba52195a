import assert from 'node:assert/strict';
import { test } from 'vitest';
import { fillStorage, finishHole, heard, press, recordsOf } from '../support/site.js';
import { reload, setVisible, stateOf, useSite } from '../support/site.js';
import { clubSite, dailyTag, until } from '../support/club-site.js';

const site = useSite();
const SYNC = '<golf-sync src="/club/progress"></golf-sync>';
const pageWith = (disable = '') => dailyTag(`mode="daily" disable="${disable}"`) + SYNC;

const savedBy = (host, as) => host.club.ask('/progress', { as });
const holesSavedBy = async (host, as) =>
  JSON.parse((await savedBy(host, as)).data || '{"holes":[]}').holes.flatMap(({ rows }) => rows)
    .length;
const holesIn = async (game) => (await recordsOf(game)).holes;
const wordsOf = (page) => page.locator('golf-sync [role=status]').innerText();
const says = (page, text) => page.locator('golf-sync').getByText(text).waitFor();
const flip = (game) => game.evaluate((element) => element.move('flip'));

/** Once the game shows that reader's records, and the server has answered its first save. */
async function signedIn(host, game, as) {
  const { profile } = await savedBy(host, as);
  await until(() => game.evaluate((element, own) => element.profile === own, profile));
  await until(async () => (await savedBy(host, as)).version);
  await game.evaluate((element) => element.updateComplete);
}

async function visit(host, as) {
  const visitor = await host.visit(as);
  await signedIn(host, visitor.game, as);
  return visitor;
}

test('steady play is saved as it goes, and follows the reader both ways', async (t) => {
  const host = await clubSite(t, site, pageWith());
  const phone = await visit(host, 'ann');
  await phone.page.clock.pauseAt('2027-03-04T12:10:00Z');
  for (let move = 0; move < 3; move++) {
    await flip(phone.game);
    await phone.page.clock.runFor(900);
  }
  await until(async () => (await savedBy(host, 'ann')).data.includes('"line":"fff"'));
  await phone.page.clock.resume();

  const laptop = await visit(host, 'ann');
  await until(async () => (await stateOf(laptop.game)).stockLeft === 13);
  await finishHole(laptop.game);
  await until(() => holesSavedBy(host, 'ann'));
  // The phone's version is now out of date.
  await phone.game.evaluate((element) => element.newGame({ mode: 'single', seed: 2 }));
  await finishHole(phone.game);
  await until(async () => (await holesSavedBy(host, 'ann')) === 2);
  assert.deepEqual([await holesIn(phone.game), await wordsOf(phone.page)], [2, '']);
});

test('with no storage, leaving at once loses neither a move nor the streak day', async (t) => {
  const host = await clubSite(t, site, pageWith('storage'));
  const first = await visit(host, 'ann');
  await flip(first.game);
  await first.page.goto('about:blank');
  await until(async () => (await savedBy(host, 'ann')).data.includes('"line":"f"'));

  const second = await host.open(first.player);
  await until(async () => (await stateOf(second.game)).stockLeft === 15);
  await finishHole(second.game);
  assert.deepEqual(await second.page.evaluate(() => localStorage.length), 0);
  await second.page.close();
  await until(() => holesSavedBy(host, 'ann'));
  const third = await visit(host, 'ann');
  await until(async () => (await recordsOf(third.game)).streak === 1);
});

test('a hang, a sign-in page and full storage stop nothing', async (t) => {
  const host = await clubSite(t, site, pageWith());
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
  await until(() => page.clock.fastForward(5000).then(() => holesSavedBy(host, 'ann')));
  await until(async () => !(await wordsOf(page)));
  const codes = (await heard(page, 'golf-error')).map(({ code }) => code);
  assert.deepEqual([troubles, codes], [[], ['storage', 'network']]);
});

for (const disable of ['', 'storage']) {
  test(`a tab left open across a sign-out keeps readers apart: disable="${disable}"`, async (t) => {
    const host = await clubSite(t, site, pageWith(disable));
    const { game, page, player } = await visit(host, 'ann');
    await host.signIn(player, 'bob');
    await finishHole(game);
    await signedIn(host, game, 'bob');
    await says(page, 'Someone else has signed in');
    assert.deepEqual([await holesIn(game), await holesSavedBy(host, 'bob')], [0, 0]);

    await host.signIn(player);
    await setVisible(page, true);
    await says(page, 'You are signed out.');
    assert.deepEqual(
      [await holesIn(game), await game.evaluate(({ profile }) => profile)],
      [0, null],
    );

    await host.signIn(player, 'ann');
    await setVisible(page, true);
    await until(() => holesSavedBy(host, 'ann'));
    await until(async () => !(await wordsOf(page)));
    assert.deepEqual([await holesIn(game), await holesSavedBy(host, 'bob')], [1, 0]);
  });
}

test('play from before signing in joins one account, on its reader’s say', async (t) => {
  const host = await clubSite(t, site, pageWith());
  const { game, page, player } = await host.visit();
  await finishHole(game);
  assert.deepEqual([host.requests.length, await wordsOf(page)], [1, '']);
  async function returnAs(user) {
    await host.signIn(player, user);
    await reload(game);
    await signedIn(host, game, user);
  }

  await returnAs('bob');
  await page.getByRole('button', { name: 'No, thanks' }).click();
  await returnAs('bob');
  assert.deepEqual([await holesIn(game), await wordsOf(page)], [0, '']);
  await returnAs('ann');
  assert.equal(await holesIn(game), 0);
  await page.getByRole('button', { name: 'Add them' }).click();
  await until(() => holesSavedBy(host, 'ann'));
  await returnAs('cy');
  assert.deepEqual([await holesIn(game), await wordsOf(page)], [0, '']);
  assert.equal(await holesSavedBy(host, 'bob'), 0);
});

test('Reset does not erase the server’s copy, and one that cannot be read is left', async (t) => {
  const host = await clubSite(t, site, dailyTag('') + SYNC);
  const first = await visit(host, 'ann');
  await first.game.evaluate((element) => element.newGame({ mode: 'single', seed: 2 }));
  await finishHole(first.game);
  await until(() => holesSavedBy(host, 'ann'));
  await reload(first.game);
  await until(() => holesIn(first.game));
  await press(first.game, 'Statistics');
  await press(first.game, /^Reset/);
  await press(first.game, /^(Erase|Reset)/);
  await until(async () => (await heard(first.page, 'data-change')).some(({ holes }) => !holes));
  await first.page.clock.fastForward(2000);
  await until(() => holesIn(first.game));
  assert.equal(await holesSavedBy(host, 'ann'), 1);

  const { profile } = await savedBy(host, 'bob');
  const data = '{"format":"golf-solitaire-records","version":99}';
  await host.club.ask('/progress', {
    as: 'bob',
    method: 'PUT',
    body: { profile, version: 0, data },
  });
  const { page } = await host.visit('bob');
  await says(page, 'cannot be read here');
  assert.equal((await savedBy(host, 'bob')).data, data);
});
