import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/server.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const exists = (path) => existsSync(join(ROOT, path));

function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\.|(node_modules|dist|release|coverage|vendor)$)/.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : path;
    });
}

const FILES = filesIn('.');
const PAGES = FILES.filter((file) => file.endsWith('.md'));

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    page,
    target: file ? join(dirname(page), file) : page,
    anchor,
  }));

test('every link in the docs leads to a file and a heading', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ target, anchor }) => !exists(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ page, target, anchor }) => `${page}: ${target}#${anchor}`)).toEqual([]);
});

test('the README links to every page of the docs', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  const manual = PAGES.filter((page) => page.startsWith('docs'));
  expect(manual).not.toEqual([]);
  expect(manual.filter((page) => !linked.includes(page))).toEqual([]);
});

test('every page that the code names exists', () => {
  const missing = FILES.filter((file) => /\.(ts|js|css|php)$/.test(file)).flatMap((file) =>
    (read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? [])
      .filter((page) => !exists(page))
      .map((page) => `${file}: ${page}`),
  );
  expect(missing).toEqual([]);
});
