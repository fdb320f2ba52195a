// The element's attributes are listed again wherever it is embedded for someone. The lists must agree.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { GolfSolitaire } from '../../dist/golf-solitaire.js';
import { ROOT } from '../support/server.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The quoted words of the list that a file gives a name. */
function listIn(path, name) {
  const [, list] = RegExp(`const ${name} +=([^;]*);`).exec(read(path));
  return [...list.matchAll(/'(.*?)'/g)].map(([, word]) => word).sort();
}

/** Whose records these are is for a server to say, and not an address or a post. Only the loader reads `loading`. */
const ATTRIBUTES = [...GolfSolitaire.observedAttributes, 'lang']
  .filter((name) => name !== 'profile' && name !== 'loading')
  .sort();
const COLOURS = listIn('src/embed/colours.ts', 'COLOURS');
const MARKUP = 'wordpress/plugin/includes/markup.php';

test('embed.html, and so the builder, knows every attribute', () =>
  assert.deepEqual(listIn('src/embed/query.ts', 'ATTRIBUTES'), ATTRIBUTES));

test('the shortcode knows every attribute, and the colours that embed.html does', () => {
  assert.deepEqual(listIn(MARKUP, 'ATTRIBUTES'), [...ATTRIBUTES, 'id', 'loading'].sort());
  assert.deepEqual(listIn(MARKUP, 'COLOURS'), COLOURS);
});

test('the block can store each of them', () => {
  const { attributes } = JSON.parse(read('wordpress/plugin/block.json'));
  assert.deepEqual(
    [...ATTRIBUTES, ...COLOURS].filter((name) => !(name in attributes)),
    [],
  );
});
