import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { deal, rateDeal, verifyReplay } from '../../dist/engine.js';
import { heard, pageOf, playHole, ROOT, useSite } from '../support/site.js';
import { docSnippet } from '../pages/fixtures/doc-snippets.js';
import { emptyFolder, run, TSC, VITE, writeFiles } from '../pages/fixtures/project.js';

const FIXTURES = join(ROOT, 'test/slow/consumer');
const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const [, REPLAY] = /verifyReplay\('(.*?)'/.exec(docSnippet('api.md', "verifyReplay('"));

const snippet = (text) => docSnippet('embedding.md', text);

function copyCheckout(leftOut) {
  const folder = emptyFolder();
  const filter = (path) => !['.git', 'node_modules', ...leftOut].includes(basename(path));
  cpSync(ROOT, folder, { recursive: true, filter });
  return folder;
}

/** Packs the files as built. `prepare` would build them again; the git install tests that. */
async function pack() {
  const folder = copyCheckout([]);
  writeFiles(folder, { 'package.json': { ...MANIFEST, scripts: {} } });
  await run(folder, 'npm', 'pack');
  return join(folder, `${MANIFEST.name}-${MANIFEST.version}.tgz`);
}

/** A repository of the working tree, so that what is not yet committed is tested too. */
async function repository() {
  const folder = copyCheckout(['dist']);
  const config = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(folder, 'git', ...config.flatMap((line) => ['-c', line]), ...args);
  await git('init', '--template=');
  await git('add', '.');
  await git('commit', '--message', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

const site = useSite();
let tarball;
before(async () => (tarball = await pack()));

async function visit(folder) {
  const { origin } = await site.otherSite(folder);
  const page = await site.visit(origin, { viewport: { width: 1000, height: 800 } });
  return { page, game: page.locator('golf-solitaire') };
}

const SOURCES = {
  'a packed tarball': { command: 'npm install ./', make: () => tarball },
  'a git URL': { command: 'npm install git+', make: repository },
};

for (const [name, { command, make }] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const folder = emptyFolder();

    before(async () => {
      writeFiles(folder, { 'package.json': { type: 'module' } });
      // The documented command, with a real address for its last word.
      const words = snippet(command).trim().split(' ').slice(0, -1);
      await run(folder, ...words, await make(), '--prefer-offline', '--no-audit', '--no-fund');
      cpSync(FIXTURES, folder, { recursive: true });
      writeFiles(folder, { 'main.ts': snippet("import 'golf-solitaire';") });
    });

    it('brings every built file, and no framework', () => {
      const files = readdirSync(join(folder, 'node_modules/golf-solitaire'), { recursive: true });
      for (const file of [
        'LICENSE',
        'custom-elements.json',
        'dist/embed.html',
        'dist/golf-solitaire.classic.js',
        'dist/THIRD-PARTY-LICENSES.txt',
        'dist/golf-solitaire-wordpress.zip',
        'dist/types/frameworks/react.d.ts',
        'dist/types/frameworks/vue.d.ts',
      ]) {
        assert.ok(files.includes(join(file)), `${file} is missing`);
      }
      const packages = readdirSync(join(folder, 'node_modules'), { recursive: true });
      assert.deepEqual(
        packages.filter((path) => /^(@types.)?(react|vue)$/.test(path)),
        [],
      );
    });

    it('plays a hole in a bundled app, in the language that it imports', async () => {
      const head = '<script type="module" src="./main.ts"></script>';
      const body = '<golf-solitaire seed="617" lang="de"></golf-solitaire>';
      writeFiles(folder, { 'index.html': pageOf(body, { head }) });
      await run(folder, 'node', VITE, 'build');
      const { page, game } = await visit(join(folder, 'dist'));
      await game.getByRole('button', { name: 'Tipp' }).waitFor();
      const { strokes } = await playHole(game);
      assert.equal(await page.title(), `Strokes: ${strokes}`);
      assert.deepEqual(page.errors, []);
    });

    it('imports in plain Node, and leaks no globals', async () => {
      const printed = await run(folder, 'node', 'imports.js', REPLAY);
      const { leaked, element, engine, ...answers } = JSON.parse(printed);
      const functions = [
        'advise',
        'analyseReplay',
        'dailyDeal',
        'deal',
        'isClearable',
        'rateDeal',
        'scoreHole',
        'solve',
        'verifyReplay',
      ];
      assert.deepEqual(leaked, []);
      assert.deepEqual(engine, functions);
      assert.deepEqual(element, ['GolfSolitaire', ...functions]);
      const { moves, strokes } = verifyReplay(REPLAY);
      assert.deepEqual(answers, {
        card: '7D',
        level: rateDeal(deal(617), 'wrap'),
        lastMove: moves.at(-1),
        analysed: [strokes, moves.length],
      });
    });

    for (const [moduleResolution, module] of [
      ['bundler', 'esnext'],
      ['nodenext', 'nodenext'],
    ]) {
      const check = (lib, files) => {
        const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false };
        const options = { module, moduleResolution, lib, types: [], noEmit: true };
        // TypeScript's own libraries are not ours to check, and take most of the time.
        const compilerOptions = { ...strict, ...options, skipDefaultLibCheck: true };
        writeFiles(folder, { 'tsconfig.json': { compilerOptions, files } });
        return assert.doesNotReject(run(folder, 'node', TSC));
      };

      it(`type-checks with ${moduleResolution} resolution`, () =>
        check(['es2022', 'dom'], ['main.ts', 'element.ts', 'released.ts']));

      it(`type-checks the engine with ${moduleResolution} resolution and no DOM`, () =>
        check(['es2022'], ['engine.ts']));
    }
  });
}

describe('the tarball', () => {
  it('passes publint, with not even a suggestion', async () => {
    const bytes = new Uint8Array(readFileSync(tarball));
    const { messages } = await publint({ pack: { tarball: bytes.buffer } });
    assert.deepEqual(messages, []);
  });
});

describe('the one built file', () => {
  function siteWith(head) {
    const folder = emptyFolder();
    const script = 'golf-solitaire.classic.js';
    cpSync(join(ROOT, 'dist', script), join(folder, script));
    writeFiles(folder, { 'index.html': pageOf(snippet('<golf-solitaire rule'), { head }) });
    return folder;
  }

  it('plays the documented two lines, with nothing beside it', async () => {
    const { page, game } = await visit(siteWith(''));
    const { strokes } = await playHole(game);
    const [result] = await heard(page, 'hole-complete');
    assert.deepEqual([result.deal, result.rule, result.strokes], [617, 'wrap', strokes]);
    assert.deepEqual(page.errors, []);
  });

  it('takes the documented size', async () => {
    const { game } = await visit(siteWith(`<style>${snippet('height: 480px')}</style>`));
    const { width, height } = await game.locator('[part=table]').boundingBox();
    assert.deepEqual([width, height], [720, 480]);
  });
});
