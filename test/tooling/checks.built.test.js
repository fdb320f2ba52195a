// Each of the project's own checks, given something that it must refuse.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, it } from 'vitest';
import { cssFaults, cssIn } from '../../scripts/floor/css.js';
import { scriptFaults } from '../../scripts/floor/script.js';
import { emptyFolder, run, writeFiles } from '../support/project.js';
import { ROOT } from '../support/site.js';

describe('the linter', () => {
  const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });
  async function refusals(folder, code) {
    const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/sample.ts` });
    return messages.filter(({ ruleId, fatal }) => fatal || ruleId.startsWith('no-restricted-'));
  }

  const SAMPLES = [
    ['engine', "export * from '../solver/task.js'", 1],
    ['solver', "export type * from '../caddie/sight.js'", 1],
    ['caddie', "export * from '../play/clock.js'", 1],
    ['play', "export * from '../ui/element.js'", 1],
    ['play', "export * from 'lit/directives/ref.js'", 1],
    ['play', "export * from '../caddie/sight.js'", 0],
    ['caddie', 'document.title; new Event("x")', 2],
    ['ui/screens', "import { open } from '../../play/storage/store.js'", 1],
    ['ui/screens', "import type { Store } from '../../play/storage/store.js'", 0],
    ['ui/widgets', "import { Searches } from '../advice/searches.js'; setTimeout(x)", 2],
    ['ui/board', "import { levelOf } from '../../solver/rating.js'", 1],
    ['ui/state', "import { html } from 'lit'; localStorage.clear()", 2],
    ['ui/new', "import { html } from 'lit'; import { runTask } from '../host/scheduler.js'", 2],
    ['ui/advice', "import { runTask } from '../host/scheduler.js'", 0],
    ['ui', 'Array.from(x); Object.values(x); Date.parse(x); x.bind(y); x.scrollTo(y)', 5],
    ['ui', 'x.entries(); x.remove(); for (const key in x); x instanceof Element', 4],
    ['ui', 'Object.entries(x); Uint8Array.from(x); x.classList.remove(y); x as Element', 0],
  ];
  for (const [folder, code, count] of SAMPLES) {
    it(`finds ${count} in ${folder}: ${code}`, async () => {
      const found = await refusals(folder, code);
      assert.equal(found.length, count, JSON.stringify(found));
    });
  }

  function cruise(files) {
    const folder = emptyFolder();
    for (const name of ['src/club', 'src/shared', 'server'])
      mkdirSync(join(folder, name), { recursive: true });
    writeFiles(folder, files);
    const cruiser = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
    return run(
      folder,
      'node',
      cruiser,
      'src',
      'server',
      '--config',
      join(ROOT, '.dependency-cruiser.js'),
    );
  }

  it('finds a circle of imports that is made of types', async () => {
    const files = {
      'src/a.ts': "import type { B } from './b.js'; export type A = B[];",
      'src/b.ts': "import type { A } from './a.js'; export interface B { a: A }",
    };
    await assert.rejects(cruise(files), /no-circle/);
  });

  it('keeps the club and the game apart', async () => {
    const files = {
      'src/golf-solitaire.ts': "export * from './club/ask.js';",
      'src/solver.ts': 'export type Task = 1;',
      'src/club/ask.ts': 'export const ask = 1;',
      'src/club/copy.ts': "export * from '../golf-solitaire.js';",
      'src/club/inside.ts': "export type { Task } from '../solver.js';",
      'src/shared/inside.ts': "export * from '../solver.js';",
      'server/inside.ts': "export * from '../src/solver.js';",
    };
    const { message } = await cruise(files).catch((error) => error);
    for (const rule of [
      'only-public-types',
      'no-copy',
      'only-the-engine',
      'no-request',
      'shared-brings',
    ]) {
      assert.match(message, new RegExp(rule));
    }
  });
});

describe('the check against the oldest browsers', () => {
  const RELATIVE = 'a{color:oklch(from red l 0 0)}';

  for (const [css, count] of [
    ['a{align-content:safe center}', 1],
    ['a{color:light-dark(red,blue)}', 1],
    ['a:dir(rtl){color:red}', 1],
    ['a{& b{color:red}}', 1],
    [RELATIVE, 1],
    [`@supports (color:oklch(from red l c h)){${RELATIVE}}`, 1],
    [`@supports (color:light-dark(red,red)) and (color:oklch(from red l c h)){${RELATIVE}}`, 0],
    ['@container (width>1px){@media print{a:has(b){color:color-mix(in srgb,red,blue)}}}', 0],
  ]) {
    it(`finds ${count} in ${css}`, async () => {
      const found = await cssFaults(cssIn(`const a = ":host{top:0}", b = \`${css}\`;`));
      assert.equal(found.length, count, found.join('\n'));
    });
  }

  it('fails on a script in which it finds no CSS', () => assert.throws(() => cssIn('"text"')));

  for (const [code, isRefused] of [
    ['Object.groupBy(a, b)', true],
    ['Promise.withResolvers()', true],
    ['a.isSubsetOf(b)', true],
    ['/a/v', true],
    ['requestIdleCallback(a)', true],
    ['URL.canParse(a)', true],
    ['a.getWeekInfo()', true],
    ['a.getWeekInfo?.(); JSON.parse(a)', false],
    ['structuredClone(a.toSorted().map(b).findLast(c))', false],
  ]) {
    it(`${isRefused ? 'refuses' : 'accepts'} ${code}`, () =>
      assert.equal(scriptFaults(code).length > 0, isRefused));
  }
});
