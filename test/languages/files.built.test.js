import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { test } from 'vitest';
import { ENGLISH, TRANSLATIONS } from '../support/catalogues.js';
import { ROOT } from '../support/server.js';

const built = (name, encoding = 'utf8') => readFileSync(`${ROOT}/dist/${name}`, encoding);

test('English is built as the file to copy, with the messages of every element', () => {
  const { '@about': about, ...messages } = JSON.parse(built('locales/en.json'));
  assert.match(about, /Copy it/);
  assert.deepEqual(messages, ENGLISH);
  assert.deepEqual(
    [messages.hint, messages['club.leaderboard'], messages['today.title']],
    ['Hint', 'Leaderboard', 'Golf Solitaire'],
  );
  assert.match(built('locales/notes.txt'), /\/\/ `ltr` or `rtl`\.\n"direction": "ltr"/);
});

for (const [tag, messages] of Object.entries(TRANSLATIONS)) {
  test(`${tag} is built as JSON, and as ASCII that registers it, adds no global and is harmless in Node`, async () => {
    assert.deepEqual(JSON.parse(built(`locales/${tag}.json`)), messages);
    const code = built(`locales/${tag}.js`, 'latin1');
    assert.match(code, /^[ -~\n]+$/);
    const added = [];
    const element = { addMessages: (...given) => added.push(JSON.stringify(given)) };
    const scope = { customElements: { whenDefined: async () => element } };
    await runInNewContext(code, scope);
    assert.deepEqual(added, [JSON.stringify([tag, messages])]);
    assert.deepEqual(Object.keys(scope), ['customElements']);
    await import(`../../dist/locales/${tag}.js`);
  });

  test(`${tag} is in neither the game’s script nor the club’s`, () => {
    assert.ok(!built('golf-solitaire.js').includes(messages.helpStreak));
    assert.ok(!built('golf-club.js').includes(messages['club.whatCounts']));
  });
}
