// An article with ten replays, in turn with an article that has only the first of them.
import { deal, solve } from '../dist/engine.js';
import { inTurn, report, reportRatio } from './support/figures.js';
import { onStage } from './support/stage.js';

const LOADS = 8;
const TARGET = 1.5;

function replayOf(number) {
  const { moves } = solve(deal(number), 'standard');
  return `replay="g1-s-${number}-60-${moves.map((move) => `${move}`[0]).join('')}" at="3"`;
}

const [first, ...others] = [...Array(10).keys()].map((index) => replayOf(index + 1));
const rest = others.map(
  (replay) => `<p>More of the article.</p><golf-solitaire ${replay}></golf-solitaire>`,
);

/** Runs in the page. */
const judged = () =>
  !window.game.shadowRoot.querySelector('.caption').textContent.includes('thinking') &&
  performance.now() - window.scriptStart;

await onStage(async ({ start }) => {
  async function load(markup) {
    const prepare = (page) =>
      page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup);
    const { page, scriptTime, cardsDrawn } = await start(first, { prepare });
    if (!cardsDrawn) throw new Error('The first replay was not drawn.');
    const judgedTime = await (await page.waitForFunction(judged)).jsonValue();
    await page.close();
    return { drawn: scriptTime, 'drawn, with its move judged': judgedTime };
  }
  const pages = [rest.join(''), ''];
  await inTurn(pages, 1, load);
  const loads = await inTurn(pages, LOADS, load);
  for (const stage of Object.keys(loads[0][0])) {
    const times = loads.map((all) => all.map((times) => times[stage]));
    report(`The first of ten replays ${stage}, slowed`, times[0], 0.95);
    reportRatio('Against a page of one', ...times, 0.5, TARGET);
  }
});
