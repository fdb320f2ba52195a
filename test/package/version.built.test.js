import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, it } from 'vitest';
import { GolfSolitaire } from '../../dist/golf-solitaire.js';
import { ROOT } from '../support/server.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { version } = JSON.parse(read('package.json'));

const plugin = unzipSync(readFileSync(join(ROOT, 'dist/golf-solitaire-wordpress.zip')));
const inPlugin = (name) => strFromU8(plugin[`golf-solitaire/${name}`]);

describe('the version in package.json', () => {
  it('is the element’s', () => assert.equal(GolfSolitaire.version, version));

  it('heads every script, in dist and in the plugin', () => {
    const built = readdirSync(join(ROOT, 'dist'), { recursive: true });
    const scripts = [
      ...built.map((name) => [name, () => read(`dist/${name}`)]),
      ...Object.entries(plugin).map(([name, bytes]) => [name, () => strFromU8(bytes)]),
    ].filter(([name]) => name.endsWith('.js'));
    assert.ok(scripts.length > 10);
    for (const [name, text] of scripts) {
      assert.equal(/Golf Solitaire (\S+)/.exec(text().slice(0, 100))?.[1], version, name);
    }
  });

  it('is the plugin’s, in its header and its readme', () => {
    assert.equal(/\* Version: +(.*)/.exec(inPlugin('golf-solitaire.php'))[1], version);
    assert.equal(/^Stable tag: (.*)/m.exec(inPlugin('readme.txt'))[1], version);
  });

  it('is the newest in the changelog', () =>
    assert.equal(/^## (.*)/m.exec(read('CHANGELOG.md'))[1], version));
});
