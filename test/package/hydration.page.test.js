// The documented React example, rendered in Node and hydrated in the browser, as Next.js would.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, test } from 'vitest';
import { copyExample, run, writeFiles } from '../support/project.js';
import { clickMove, gameIn, heard, playHole, press, stateOf, useSite } from '../support/site.js';

const ENTRIES = {
  'server.tsx': `import { renderToString } from 'react-dom/server';
    import { GolfGame } from './GolfGame.js';
    process.stdout.write(renderToString(<GolfGame />));`,
  'client.tsx': `import { StrictMode } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    import { GolfGame } from './GolfGame.js';
    window.hydrate = () =>
      void hydrateRoot(document.querySelector('main'), <StrictMode><GolfGame /></StrictMode>);
    window.render = () =>
      createRoot(document.querySelector('main')).render(
        <golf-solitaire seed={2} sound={false} shareUrl="https://club.example/"
          onhole-start={({ detail }) => (document.title = detail.deal)} />,
      );`,
};

const folder = copyExample('react', ['react', 'react-dom']);
const site = useSite({ folder: join(folder, 'browser') });
let markup;

beforeAll(async () => {
  writeFiles(folder, ENTRIES);
  const config = { root: folder, configFile: false, logLevel: 'error' };
  await build({ ...config, build: { ssr: 'server.tsx', outDir: 'node' } });
  markup = await run(folder, 'node', 'node/server.js');
  await build({
    ...config,
    // Only React's development build logs a mismatch between the server and the browser.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { outDir: 'browser', lib: { entry: 'client.tsx', formats: ['es'], fileName: 'client' } },
  });
});

for (const isLate of [false, true]) {
  test(`hydrated ${isLate ? 'after' : 'before'} the deal, it keeps its props and listeners`, async () => {
    const head = `<script type="module">import '/client.js'; ${isLate ? '' : 'hydrate()'}</script>`;
    const page = await site.show(`<main>${markup}</main>`, { head });
    const game = await gameIn(page);
    const says = (text) => page.locator('output').getByText(text, { exact: true }).waitFor();
    if (isLate) await page.evaluate('hydrate()');

    const { deal, rule } = await stateOf(game);
    await says(`Deal ${deal}`);
    const props = await game.evaluate(({ sound, shareUrl }) => [sound, shareUrl]);
    assert.deepEqual([rule, ...props], ['wrap', 'off', 'https://club.example/golf']);

    await clickMove(game, 'flip');
    await says('Flips left: 15');
    await press(page, 'Play deal 617');
    await says('Deal 617');
    await says(`Strokes: ${(await playHole(game)).strokes}`);
    const starts = await heard(page, 'hole-start');
    assert.deepEqual(
      starts.map((state) => state.deal),
      [deal, 617],
    );
  });
}

test('without hydration, properties and listeners work as props too', async () => {
  const head = `<script type="module">import '/client.js'; render()</script>`;
  const page = await site.show('<main></main>', { head });
  const game = await gameIn(page);
  const props = await game.evaluate(({ sound, shareUrl }) => [sound, shareUrl]);
  assert.deepEqual([await page.title(), ...props], ['2', false, 'https://club.example/']);
});
