/** Runs in the page: for each deal, a hint at its start and a review of a greedy finish. */
export async function hintsAndReviews(deals) {
  const { game, nextPaint } = window;
  const times = { hint: [], review: [] };
  const [spans, longTasks] = [[], []];
  const time = async (name, work) => {
    await nextPaint();
    const start = performance.now();
    await work();
    await nextPaint();
    times[name].push(performance.now() - start);
    spans.push([start, performance.now()]);
  };
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longTasks.push(task);
  }).observe({ type: 'longtask' });
  for (const rule of ['king-stop', 'standard', 'wrap']) {
    for (let seed = 1; seed <= deals; seed++) {
      await game.newGame({ rule, seed });
      await time('hint', () => game.hint());
      const moves = window.playGreedily(game).length;
      await time('review', async () => {
        [...game.shadowRoot.querySelectorAll('button')]
          .find((b) => b.textContent.trim() === 'Review')
          .click();
        const limit = performance.now() + 30_000;
        while (!game.shadowRoot.querySelector(`.chip:nth-of-type(${moves})`)) {
          if (performance.now() > limit) throw new Error(`No review of deal ${seed} came up.`);
          await new Promise(requestAnimationFrame);
        }
      });
    }
  }
  const isInSpan = ({ startTime }) =>
    spans.some(([from, to]) => startTime > from - 1 && startTime < to);
  return { ...times, stalls: longTasks.filter(isInSpan).map(({ duration }) => duration) };
}
