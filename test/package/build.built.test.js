// What the build promises of the files that it writes.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, loadConfigFromFile } from 'vite';
import { describe, it } from 'vitest';
import { ROOT } from '../support/site.js';
import { emptyFolder, run, writeFiles } from '../support/project.js';

const LIT = ['lit', 'lit-element', 'lit-html', '@lit/reactive-element'];

const read = (...path) => readFileSync(join(...path), 'utf8');

/** Builds a small entry with the real settings, on a copy of Lit that `spoil` may change. */
async function buildOnLit(code, spoil) {
  const root = emptyFolder();
  for (const name of LIT) {
    cpSync(join(ROOT, 'node_modules', name), join(root, 'node_modules', name), { recursive: true });
  }
  writeFiles(root, { 'entry.js': code });
  spoil?.(join(root, 'node_modules'));
  const { config } = await loadConfigFromFile(
    { command: 'build', mode: 'production' },
    join(ROOT, 'vite.config.ts'),
  );
  const lib = { ...config.build.lib, entry: 'entry.js' };
  const options = { ...config.build, lib, write: false };
  const [{ output }] = await build({
    ...config,
    configFile: false,
    logLevel: 'silent',
    root,
    build: options,
  });
  return output[0].code;
}

describe('the build', () => {
  const ENTRY = "export { css, html, LitElement } from 'lit';";

  it('keeps the names of members, and Lit’s own `css`', async () => {
    const code = await buildOnLit(`${ENTRY} export class Keeper { record() { return 1; } }`);
    const { css, Keeper } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    assert.deepEqual([new Keeper().record(), css(['p {}']).cssText], [1, 'p {}']);
  });

  it('gives the same file when NODE_ENV is development', async (test) => {
    const { NODE_ENV = 'production' } = process.env;
    test.onTestFinished(() => (process.env.NODE_ENV = NODE_ENV));
    const built = [];
    for (process.env.NODE_ENV of ['production', 'development']) built.push(await buildOnLit(ENTRY));
    assert.equal(built[1], built[0]);
  });

  for (const [file, from, to] of [
    ['lit-html/lit-html.js', 'globalThis', 'window'],
    ['lit-element/lit-element.js', 'globalThis', 'globalThis??globalThis'],
    ['@lit/reactive-element/reactive-element.js', 'Symbol.metadata??=', 'Symbol.metadata||='],
  ]) {
    it(`fails if ${file} comes to say ${to}`, () => {
      const spoil = (packages) =>
        writeFileSync(join(packages, file), read(packages, file).replace(from, to));
      return assert.rejects(buildOnLit(ENTRY, spoil), new RegExp(`${file} has .* patch needs 1`));
    });
  }

  it('fails if a file that it patches is not in the bundle', () =>
    assert.rejects(buildOnLit("export { html } from 'lit-html';"), /not in the bundle: @lit/));
});

describe('the built files', () => {
  it('have the whole licence of each of Lit’s packages beside them', () => {
    const licences = read(ROOT, 'dist/THIRD-PARTY-LICENSES.txt');
    for (const name of LIT) {
      const { version } = JSON.parse(read(ROOT, 'node_modules', name, 'package.json'));
      const text = read(ROOT, 'node_modules', name, 'LICENSE').trim();
      assert.ok(licences.includes(`\n${name} ${version}\n\n${text}\n`), name);
    }
  });

  it('import on a server where another Lit has made a registry', async () => {
    const code = `await import('lit');
      const { deal } = await import('./dist/golf-solitaire.js');
      console.log(typeof customElements, deal(617).columns[0][0]);`;
    assert.equal(await run(ROOT, 'node', '--input-type=module', '-e', code), 'object 7D\n');
  });
});
