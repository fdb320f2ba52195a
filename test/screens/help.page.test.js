import assert from 'node:assert/strict';
import { test } from 'vitest';
import { gameIn, press, useSite } from '../support/site.js';

const site = useSite();

async function openHelp(attributes, prepare) {
  const game = await gameIn(await site.show(`<golf-solitaire ${attributes}></golf-solitaire>`));
  await prepare?.(game);
  await press(game, /^(Menu|Options)$/);
  await game.getByRole('button', { name: 'How to play' }).press('Enter');
  return game.locator('.help');
}

const helpFor = async (...page) =>
  (await (await openHelp(...page)).innerText()).replace(/\s+/g, ' ');

for (const [rule, par, [queenOnKing, aceOnKing, kingOnAce]] of [
  ['king-stop', 7, ['No', 'No', 'No']],
  ['standard', 5, ['Yes', 'No', 'No']],
  ['ace-on-king', 4, ['Yes', 'Yes', 'No']],
  ['wrap', 3, ['Yes', 'Yes', 'Yes']],
]) {
  test(`How to play says what is true under ${rule}`, async () => {
    const text = await helpFor(`seed="2" rule="${rule}"`);
    for (const expected of [
      `Queen on King ${queenOnKing} Ace on King ${aceOnKing} King on Ace ${kingOnAce}`,
      `Par is ${par} cards left.`,
      `${par - 2} Eagle ${par - 1} Birdie ${par} Par ${par + 1} Bogey ${par + 2} Double bogey`,
    ]) {
      assert.ok(text.includes(expected), `"${expected}" in: ${text}`);
    }
    assert.equal(text.includes('nothing goes on a King'), rule === 'king-stop');
  });
}

test('it teaches the rule and the scoring on the table, and the streak', async () => {
  const text = await helpFor('mode="daily" rule="king-stop" scoring="casino"');
  assert.match(text, /Queen on King Yes .*Casino: .*make a streak.*Z Undo Y Redo H Hint C Caddie/);
  assert.doesNotMatch(text, /Golf: |Points: /);
});

test('it lists no key, and no streak, that the page has taken away', async () => {
  const text = await helpFor('seed="2" disable="undo hint menu"');
  assert.match(text, /Flip M Sound Tips/);
  assert.doesNotMatch(text, /streak/i);
});

test('it explains the emoji of a shared result, unless sharing is off', async () => {
  assert.match(await helpFor('seed="2"'), /⬜ 0 🟨 1–2 🟩 3–6 🔥 7\+ .* ⭐ Cleared 🟢 Under par/);
  assert.doesNotMatch(await helpFor('seed="2" disable="share"'), /🟨/);
});

test('it explains the handicap, unless there is none', async () => {
  assert.match(await helpFor('seed="2"'), /Handicap The strokes .* last 20 new deals/);
  assert.doesNotMatch(await helpFor('seed="2" disable="review"'), /Handicap/);
});

test('a card that a lesson names is lit', async () => {
  const lesson = (await openHelp('seed="2"')).locator('.lesson', {
    hasText: 'chances to take the King of spades',
  });
  await lesson.waitFor();
  assert.equal(await lesson.locator('[data-card=KS] .lit').count(), 1);
});

test('a site’s own wording of the rules and the scoring is shown whole', async () => {
  const messages = { helpRules: 'Take one.\nFlip one.\nGo on.', helpScoring: 'Low wins.\nAlways.' };
  const text = await helpFor('seed="2"', (game) =>
    game.evaluate((element, messages) => element.constructor.addMessages('en', messages), messages),
  );
  assert.match(text, /^Take one\. Flip one\. Go on\..*Low wins\. Always\./);
});
