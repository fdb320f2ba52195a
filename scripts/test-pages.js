// Lists the files itself: Node 20 takes no glob, and later versions take no folder.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const files = readdirSync('test/pages')
  .filter((name) => name.endsWith('.test.js'))
  .map((name) => `test/pages/${name}`);
const options = ['--test', '--test-reporter=spec', '--test-concurrency=2'];
process.exitCode =
  spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1;
