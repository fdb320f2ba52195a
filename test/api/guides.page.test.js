import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { docSnippet } from '../support/doc-snippets.js';
import { docSection } from '../support/doc.js';
import { gameIn, open, pageOf, playHole, ROOT, stateOf, useSite } from '../support/site.js';

const site = useSite();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const promisedBy = (code) => /\/\/ (.*)$/.exec(code)[1];

/** The README's embed, with a snippet beside it. */
async function readmePage(code) {
  const [, embed] = /```html\s(.*?)```/s.exec(read('README.md'));
  site.add(read('dist/golf-solitaire.classic.js'), { path: '/golf-solitaire.classic.js' });
  const page = await open(await site.player(), site.add(pageOf(embed, { head: '' })));
  const logged = page.waitForEvent('console').then((message) => message.text());
  await page.addScriptTag({ type: 'module', content: code });
  return { game: await gameIn(page), logged };
}

test('the README’s two lines play a hole, and the API’s listener hears the score', async () => {
  const { game, logged } = await readmePage(docSection('reference/api.md', 'Events').snippets[0]);
  const [{ strokes, result, replay, deal, rule }] = (await playHole(game)).results;
  assert.deepEqual([deal, rule, await logged], [617, 'wrap', `${strokes} ${result} ${replay}`]);
});

test('the API’s methods snippet prints what it says', async () => {
  const [code] = docSection('reference/api.md', 'Methods').snippets;
  const { game, logged } = await readmePage(code);
  assert.equal(await logged, promisedBy(code));
  assert.equal((await stateOf(game)).over, true);
});

for (const page of ['engine', 'replays', 'deals']) {
  test(`the snippet in reference/${page}.md prints what it says`, () => {
    const input = docSnippet(`reference/${page}.md`, 'console.log').trim();
    const env = { ...process.env, FORCE_COLOR: '0' };
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      input,
      cwd: ROOT,
      env,
    });
    assert.equal(String(printed).trim(), promisedBy(input));
  });
}
