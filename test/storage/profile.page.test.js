import assert from 'node:assert/strict';
import { test } from 'vitest';
import { finishHole, gameIn, heard, openGame, recordsOf } from '../support/site.js';
import { press, stateOf, useSite } from '../support/site.js';

const site = useSite({ review: false });

const tag = (attributes = '') => `<golf-solitaire seed="2" ${attributes}></golf-solitaire>`;

const become = (game, profile) =>
  game.evaluate((element, value) => {
    element.profile = value;
    return element.updateComplete;
  }, profile);

const flip = (game) => game.evaluate((element) => element.move('flip'));

const standing = async (game) => [(await stateOf(game)).stockLeft, (await recordsOf(game)).holes];

for (const disable of ['', 'storage']) {
  test(`each profile has its own game and records, with disable="${disable}"`, async () => {
    const game = await gameIn(await site.show(tag(`disable="${disable}"`)));
    await flip(game);
    await become(game, 'ann@example.test');
    assert.deepEqual(await standing(game), [16, 0]);
    await finishHole(game);
    for (const [profile, expected] of [
      ['Ann@example.test', [16, 0]],
      [7, [16, 0]],
      ['', [15, 0]],
      ['ann@example.test', [0, 1]],
      [null, [15, 0]],
    ]) {
      await become(game, profile);
      assert.deepEqual(await standing(game), expected, profile);
    }
    const stored = await game.evaluate(() => JSON.stringify(localStorage));
    assert.deepEqual([stored === '{}', stored.includes('example')], [!!disable, false]);
    assert.deepEqual(await heard(game.page(), 'golf-error'), []);
  });
}

test('a tab follows only those of its own profile, and Reset erases only that', async () => {
  const player = await site.player();
  const open = (profile) => openGame(player, site.pageWith(tag(`profile="${profile}"`)));
  const [ann, annAgain, bob] = [await open('ann'), await open('ann'), await open('bob')];
  await finishHole(ann);
  await annAgain.page().waitForFunction(() => document.body.firstElementChild.records.holes === 1);
  assert.deepEqual(await standing(bob), [16, 0]);
  await finishHole(bob);
  for (const name of ['Menu', 'Statistics', 'Reset', 'Erase']) await press(bob, name);
  const holesOf = async (profile) => (await recordsOf(await open(profile))).holes;
  assert.deepEqual([await holesOf('ann'), await holesOf('bob')], [1, 0]);
});

test('an import or export belongs to the profile that it was called under', async () => {
  const game = await gameIn(await site.show(tag('profile="ann" scoring="casino"')));
  await finishHole(game);
  const holes = await game.evaluate(async (element) => {
    const exporting = element.exportData();
    element.profile = 'bob';
    const importing = element.importData(await exporting);
    element.profile = 'cat';
    await importing;
    const found = [];
    for (const profile of ['cat', 'bob', null]) {
      const unseen = Object.assign(document.createElement('golf-solitaire'), { profile });
      await unseen.exportData();
      found.push(unseen.records.holes);
    }
    return [element.records.holes, element.records.balance, ...found];
  });
  assert.deepEqual(holes, [0, 0, 0, 1, 0]);
});
