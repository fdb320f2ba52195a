// The build's guard on the first table's files, given a small project to bundle.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { laterApart } from '../../scripts/plugins/later-apart.ts';
import { emptyFolder, writeFiles } from '../support/project.js';

function bundle(table) {
  const root = emptyFolder();
  mkdirSync(join(root, 'src/caddie'), { recursive: true });
  writeFiles(root, {
    'src/table.ts': table,
    'src/caddie/advice.ts': 'export const advise = () => Math.random();',
    'src/caddie/sight.ts': 'export const see = () => Math.random();',
  });
  const lib = { entry: join(root, 'src/table.ts'), formats: ['es'], fileName: () => 'table.js' };
  const plugins = [laterApart()];
  return build({
    root,
    plugins,
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false },
  });
}

it('refuses table code that imports later code, and names both files', async () => {
  await expect(bundle("export * from './caddie/advice.ts';")).rejects.toThrow(
    /table\.ts imports .*caddie\/advice\.ts/,
  );
});

it('allows the exceptions, and later code that is fetched on demand', async () => {
  const [{ output }] = await bundle(
    "export * from './caddie/sight.ts'; export const later = () => import('./caddie/advice.ts');",
  );
  expect(output).toHaveLength(2);
});
