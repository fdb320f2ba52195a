// What a page pays for the loader, in bytes and in time, in turn with the single module.
import { readFileSync } from 'node:fs';
import { PART_FILES } from '../scripts/loader-files.js';
import { pageOf } from '../test/support/server.js';
import { inTurn, report, reportRatio, verdict } from './support/figures.js';
import { modulesToCompare } from './support/modules.js';
import { comparePresses } from './support/presses.js';
import { onStage } from './support/stage.js';

const LOADS = 20;

/** Time enough for anything that was going to be fetched to have come. */
const QUIET_MS = 3000;

const scriptTag = (src) => `<script type="module" src="${src}"></script>`;
const LOADER = scriptTag('/golf/golf-loader.js');
const PRELOADS = readFileSync('dist/golf-parts/preload.html', 'utf8');
const GAME = '<golf-solitaire seed="617" loading="eager"></golf-solitaire>';
const ARTICLE = '<p>A paragraph of an article.</p>'.repeat(120);

/** Runs in the page. */
function watchPage() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  window.scripts = () =>
    performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
  window.painted = customElements.whenDefined('golf-solitaire').then(async () => {
    const game = document.querySelector('golf-solitaire');
    await game.updateComplete;
    const cards = game.shadowRoot.querySelectorAll('[part~=column] [part~=card]').length;
    if (cards < 35) throw new Error(`${cards} cards were drawn.`);
    await window.nextPaint();
    const scripts = window.scripts();
    return {
      time: performance.now() - Math.min(...scripts.map(({ startTime }) => startTime)),
      bytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    };
  });
}

const reportBytes = (what, bytes, target) =>
  console.log(`${what}: ${bytes} bytes gzipped${verdict(target, bytes <= target)}`);

const modules = modulesToCompare();

await onStage(async ({ start, visit, addScript }) => {
  for (const file of ['dist/golf-loader.js', ...PART_FILES])
    addScript(file.replace('dist', '/golf'), readFileSync(file));
  modules.forEach(({ code }, index) => addScript(`/module-${index}.js`, code));

  async function leaveAlone(body, html) {
    const page = await visit(pageOf(body, { head: LOADER, html }), watchPage);
    await page.waitForTimeout(QUIET_MS);
    const seen = await page.evaluate(() => ({
      bytes: window.scripts().reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
      shift: window.shift,
      defined: ['golf-solitaire', 'golf-today'].filter((tag) => customElements.get(tag)).join(),
    }));
    await page.close();
    return seen;
  }

  const article = await leaveAlone(`${ARTICLE}<golf-solitaire mode="daily"></golf-solitaire>`);
  reportBytes('An article whose game is never scrolled to', article.bytes, 3000);
  console.log(
    `Its layout shift: ${article.shift}. Elements defined: ${article.defined || 'none'}.`,
  );

  const home = await leaveAlone('<golf-today href="/golf"></golf-today>', 'lang="de"');
  if (home.defined !== 'golf-today') throw new Error(`The home page defined "${home.defined}".`);
  reportBytes('A German home page with <golf-today> alone', home.bytes, 20_000);

  const pages = [
    { name: 'the loader with its preloads', head: PRELOADS + LOADER, target: 0.8 },
    { name: 'the loader alone', head: LOADER },
    ...modules.map(({ name }, index) => ({
      name,
      head: scriptTag(`/module-${index}.js`),
      target: 1.05,
    })),
  ];
  async function load({ head }) {
    const page = await visit(pageOf(`<p>A host page.</p>${GAME}`, { head }), watchPage);
    const painted = await page.evaluate(() => window.painted);
    await page.close();
    return painted;
  }
  // The browser's first tabs also start its font and drawing services.
  await inTurn(pages, 1, load);
  const loads = await inTurn(pages, LOADS, load);
  reportBytes('Fetched before the whole table is painted', loads[0][0].bytes, 65_000);
  const times = loads.map((all) => all.map(({ time }) => time));
  pages.forEach(({ name, target }, index) => {
    report(`The first script to the whole table, slowed, on slow 4G, ${name}`, times[index], 0.95);
    if (index === pages.length - 1) return;
    // The targets are shares of an earlier release's time.
    const what = `  against ${pages.at(-1).name}`;
    reportRatio(what, times[index], times.at(-1), 0.5, modules[1] && target);
  });

  const code = "import '/golf/golf-loader.js'; await customElements.whenDefined('golf-solitaire');";
  await comparePresses(start, [{ name: 'the loader', code }, modules.at(-1)]);
});
