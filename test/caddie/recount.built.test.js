import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { test } from 'vitest';

/** Bundled, since a search runs several times slower through a module runner. */
async function importBundled(url) {
  const lib = { entry: fileURLToPath(url), formats: ['es'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

test('through whole holes, all that the caddie says can be recounted', async () => {
  const { recountDeals } = await importBundled(new URL('../support/recount.js', import.meta.url));
  const deals = Array.from({ length: 48 }, (_, at) => at + 1);
  const { falsehoods, kinds, mistakes, shareConcrete } = recountDeals(deals, 16);
  console.log(
    `${kinds.length} sentences; ${mistakes.length} mistakes, ${shareConcrete} with a concrete reason`,
  );
  assert.deepEqual(falsehoods, []);
  assert.ok(kinds.length > 2000 && mistakes.length > 150);
  assert.ok(shareConcrete >= 0.97);
});
