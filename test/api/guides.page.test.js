import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'vitest';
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

test('the README’s two lines play a hole, and its listener hears the score', async () => {
  const { game, logged } = await readmePage(
    docSection('../README.md', 'Listening for scores').snippets[0],
  );
  const [{ strokes, result, replay, deal, rule }] = (await playHole(game)).results;
  assert.deepEqual([deal, rule, await logged], [617, 'wrap', `${strokes} ${result} ${replay}`]);
});

test('the API’s methods snippet prints what it says', async () => {
  const [code] = docSection('api.md', 'Methods').snippets;
  const { game, logged } = await readmePage(code);
  assert.equal(await logged, promisedBy(code));
  assert.equal((await stateOf(game)).over, true);
});

for (const heading of ['The engine', 'Replays']) {
  test(`the API’s snippet under "${heading}" prints what it says`, () => {
    const [input] = docSection('api.md', heading).snippets;
    const env = { ...process.env, FORCE_COLOR: '0' };
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      input,
      cwd: ROOT,
      env,
    });
    assert.equal(String(printed).trim(), promisedBy(input));
  });
}

test('every link between pages leads to a file and a heading', () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  for (const page of [
    'README.md',
    ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
  ]) {
    if (!page.endsWith('.md')) continue;
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
      if (anchor)
        assert.ok(
          read(target)
            .match(/^#+ .*/gm)
            .map(slug)
            .includes(anchor),
          `${page}: ${link}`,
        );
    }
  }
});
