// The scripts that stand between a newcomer and a build.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { ROOT } from '../support/server.js';

const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const node = (code) =>
  spawnSync(process.execPath, ['--input-type=module', '-e', code], { cwd: ROOT, encoding: 'utf8' });

describe('the check of Node’s version', () => {
  const on = (version) =>
    node(`Object.defineProperty(process.versions, 'node', { value: '${version}' });
      await import('./scripts/check-node.js');`);

  it('stops an older Node with one line', () => {
    for (const version of ['18.20.8', '20.11.1', '20.18.3', '21.7.3', '22.12.0', '23.11.0']) {
      const { status, stderr } = on(version);
      const line = `This needs Node ${MANIFEST.engines.node}, and you have ${version}. Get a newer one at https://nodejs.org.\n`;
      assert.deepEqual([status, stderr], [1, line]);
    }
  });

  it('lets the others pass', () => {
    for (const version of ['20.19.0', '22.13.0', '22.20.1', '24.0.0', '25.1.0']) {
      assert.equal(on(version).status, 0, version);
    }
  });

  it('comes before all else in start, test and build', () => {
    for (const name of ['start', 'test', 'build', 'release']) {
      assert.match(MANIFEST.scripts[name], /^node scripts\/check-node\.js && /);
    }
  });
});
