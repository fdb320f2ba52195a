import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { beforeAll, describe, it } from 'vitest';
import { deal, rateDeal, verifyReplay } from '../../dist/engine.js';
import { heard, pageOf, playHole, ROOT, useSite } from '../support/site.js';
import { docSnippet } from '../support/doc-snippets.js';
import { emptyFolder, run, TSC, VITE, writeFiles } from '../support/project.js';

const FIXTURES = join(ROOT, 'test/package/consumer');
const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const [, REPLAY] = /verifyReplay\('(.*?)'/.exec(
  docSnippet('reference/replays.md', "verifyReplay('"),
);

const snippet = (text) => docSnippet('guides/installing.md', text);
const embedding = (text) => docSnippet('guides/embedding.md', text);

/** The last of each major version that the documented commands are said to work on. */
const NPMS = ['10.9.11', '11.19.1', '12.2.3'];

async function commit(folder) {
  const config = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(folder, 'git', ...config.flatMap((line) => ['-c', line]), ...args);
  await git('init', '--template=');
  await git('add', '.');
  await git('commit', '--message', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

/** A repository of the working tree, so that what is not yet committed is tested too. */
function repository() {
  const folder = emptyFolder();
  const leftOut = ['.git', 'node_modules', 'dist', 'release'];
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !leftOut.includes(basename(path)) });
  return commit(folder);
}

/** Like ours, a package whose files are made by `prepare`, but without a minute's install and build. */
function smallRepository() {
  const folder = emptyFolder();
  const { name, version } = MANIFEST;
  writeFiles(folder, {
    'package.json': { name, version, files: ['built.txt'], scripts: { prepare: 'node build.cjs' } },
    'build.cjs': "require('fs').writeFileSync('built.txt', 'built');",
  });
  return commit(folder);
}

/** Runs a documented command in a new project, with a real address for its last word. */
async function install(npm, command, address) {
  const folder = emptyFolder();
  writeFiles(folder, { 'package.json': { type: 'module' } });
  const [, ...words] = snippet(command).trim().split(' ').slice(0, -1);
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund'];
  await run(
    folder,
    'npm',
    'exec',
    '--yes',
    ...quietly,
    '--',
    `npm@${npm}`,
    ...words,
    address,
    ...quietly,
  );
  return folder;
}

const FROM_GIT = 'npm install --allow-git';
const FROM_TARBALL = 'npm install ./';

/** Each file of the installed package, with its text. */
function installedIn(folder) {
  const home = join(folder, 'node_modules/golf-solitaire');
  const files = readdirSync(home, { recursive: true }).filter((name) =>
    statSync(join(home, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(home, name), 'latin1')]));
}

const site = useSite();

// The script writes beside where it is run, so this leaves the checkout alone.
const release = join(emptyFolder(), 'release');
const tarball = join(release, `${MANIFEST.name}-${MANIFEST.version}.tgz`);
beforeAll(() => run(dirname(release), 'node', join(ROOT, 'scripts/build-release.js')));

async function visit(folder) {
  const { origin } = await site.otherSite(folder);
  const page = await site.visit(origin, { viewport: { width: 1000, height: 800 } });
  return { page, game: page.locator('golf-solitaire') };
}

describe('installed from a tarball', () => {
  let folder;

  beforeAll(async () => {
    folder = await install(NPMS.at(-1), FROM_TARBALL, tarball);
    cpSync(FIXTURES, folder, { recursive: true });
    writeFiles(folder, { 'main.ts': snippet("import 'golf-solitaire';") });
  });

  it('has the same files as from a git URL, which npm builds', async () => {
    const built = installedIn(await install(NPMS.at(-1), FROM_GIT, await repository()));
    const packed = installedIn(folder);
    assert.deepEqual(Object.keys(built).sort(), Object.keys(packed).sort());
    const differing = Object.keys(built).filter((name) => built[name] !== packed[name]);
    // The tarball's has no scripts.
    assert.deepEqual(differing, ['package.json']);
  });

  it('brings every built file, and no framework or database', () => {
    const files = readdirSync(join(folder, 'node_modules/golf-solitaire'), { recursive: true });
    for (const file of [
      'LICENSE',
      'custom-elements.json',
      'dist/embed.html',
      'dist/golf-club.classic.js',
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
      packages.filter((path) => /^(@types.)?(react|vue|hono|kysely|libsql|pg)$/.test(path)),
      [],
    );
  });

  it('brings every file that its README and its manual link to', () => {
    const home = join(folder, 'node_modules/golf-solitaire');
    const pages = Object.entries(installedIn(folder)).filter(([name]) => name.endsWith('.md'));
    const targets = pages.flatMap(([name, text]) =>
      [...text.matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, link]) => join(dirname(name), link)),
    );
    assert.ok(targets.includes('CHANGELOG.md'));
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(home, target))),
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

  it('loads lazily in a Vite site, which has a teaser and a game in German', async () => {
    const guide = (text) => docSnippet('guides/publishing.md', text);
    const [game] = guide('<golf-solitaire').split('<golf-leaderboard');
    const body = `${guide('<golf-today')}<article style="height: 4000px"></article>${game}`;
    const head = '<script type="module" src="./site.js"></script>';
    writeFiles(folder, {
      'site.js': guide('golf-solitaire/loader'),
      'index.html': pageOf(body, { head, html: 'lang="de"' }),
    });
    await run(folder, 'node', VITE, 'build');
    const { page, game: element } = await visit(join(folder, 'dist'));
    const bytesFetched = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .reduce((sum, file) => sum + file.decodedBodySize, 0),
      );
    await page.locator('golf-today [part=link][lang=de]').waitFor();
    await page.waitForLoadState('networkidle');
    const beforeScrolling = await bytesFetched();
    assert.equal(await page.locator('golf-solitaire:not(:defined)').count(), 1);

    await element.scrollIntoViewIfNeeded();
    await element.getByRole('button', { name: 'Tipp' }).waitFor();
    const { strokes } = await playHole(element);
    await page.waitForFunction(
      (score) => document.querySelector('golf-today').status.strokes === score,
      strokes,
    );
    assert.ok(beforeScrolling < (await bytesFetched()) / 4, `${beforeScrolling} bytes came first`);
    assert.deepEqual(page.errors, []);
  });

  it('imports in plain Node, and leaks no globals', async () => {
    const printed = await run(folder, 'node', 'imports.js', REPLAY);
    const { leaked, element, engine, ...answers } = JSON.parse(printed);
    const names = [
      'CADDIE_VERSION',
      'advise',
      'analyseReplay',
      'dailyDeal',
      'deal',
      'examineHoles',
      'isClearable',
      'judgePlayer',
      'rateDeal',
      'readChallenge',
      'scoreHole',
      'solve',
      'verifyReplay',
    ];
    assert.deepEqual(leaked, []);
    assert.deepEqual(engine, names);
    assert.deepEqual(element, ['GolfSolitaire', ...names].sort());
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
      check(['es2022', 'dom'], ['main.ts', 'element.ts', 'club.ts']));

    it(`type-checks the engine with ${moduleResolution} resolution and no DOM`, () =>
      check(['es2022'], ['engine.ts']));
  }
});

for (const npm of NPMS.slice(0, -1)) {
  it(`the documented commands work on npm ${npm} too`, async () => {
    const packed = installedIn(await install(npm, FROM_TARBALL, tarball));
    assert.ok(join('dist/golf-solitaire.js') in packed);
    const built = installedIn(await install(npm, FROM_GIT, await smallRepository()));
    assert.equal(built['built.txt'], 'built');
  });
}

describe('a release', () => {
  it('has every built script, the plugin, the tarballs and the builder', () => {
    const zip = 'golf-solitaire-wordpress.zip';
    const tarballs = [basename(tarball), `golf-solitaire-club-${MANIFEST.version}.tgz`];
    assert.deepEqual(readdirSync(release).sort(), ['builder', ...tarballs, zip, 'scripts']);
    const built = readdirSync(join(ROOT, 'dist')).filter(
      (name) => ![zip, 'types', '.sources'].includes(name),
    );
    assert.deepEqual(readdirSync(join(release, 'scripts')).sort(), [...built, 'LICENSE'].sort());
  });

  it('has a builder that works from disk, with no server', async () => {
    const page = await site.visit(pathToFileURL(join(release, 'builder/index.html')).href);
    await page.getByLabel('Seed').fill('617');
    await page.getByLabel('Language').selectOption('de');
    await page.getByRole('button', { name: 'Tipp' }).waitFor();
    assert.match(await page.textContent('#code'), /seed="617" lang="de"/);
    assert.equal(await page.innerText('#files'), 'golf-solitaire.classic.js\nlocales/de.js');
  });
});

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
    writeFiles(folder, { 'index.html': pageOf(embedding('<golf-solitaire rule'), { head }) });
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
    const { game } = await visit(siteWith(`<style>${embedding('height: 480px')}</style>`));
    const { width, height } = await game.locator('[part=table]').boundingBox();
    assert.deepEqual([width, height], [720, 480]);
  });
});
