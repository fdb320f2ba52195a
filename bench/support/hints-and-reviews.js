/**
 * Runs in the page. Plays `deals` deals from `first` greedily under each rule, and times the `kinds` of
 * help to their paint: a hint at the start, advice before every move, a review of the whole hole.
 * Unless it `landsDeal`, the hint is asked for while the cards fly in.
 */
export async function timeHelp({
  kinds,
  deals,
  first = 1,
  landsDeal = false,
  rules = ['king-stop', 'standard', 'wrap'],
}) {
  const { game, nextPaint } = window;
  const times = { hint: [], advice: [], review: [] };
  const [spans, longTasks] = [[], []];
  const time = async (kind, work) => {
    if (!kinds.includes(kind)) return;
    await nextPaint();
    const start = performance.now();
    if (!(await work())) throw new Error(`No ${kind} came up.`);
    await nextPaint();
    times[kind].push(performance.now() - start);
    spans.push([start, performance.now()]);
    // What is played next must not run on in the task that ended the span.
    await nextPaint();
  };

  async function review() {
    const done = '.sums[aria-busy=false]';
    [...game.shadowRoot.querySelectorAll('button')]
      .find((button) => button.textContent.trim() === 'Review')
      .click();
    const limit = performance.now() + 120_000;
    while (!game.shadowRoot.querySelector(done) && performance.now() < limit) {
      await new Promise(requestAnimationFrame);
    }
    return game.shadowRoot.querySelector(done);
  }

  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longTasks.push(task);
  }).observe({ type: 'longtask' });
  for (const rule of rules) {
    for (let seed = first; seed < first + deals; seed++) {
      await game.newGame({ rule, seed });
      if (landsDeal) for (const flight of game.shadowRoot.getAnimations()) flight.finish();
      await time('hint', () => game.hint());
      while (!game.state.over) {
        await time('advice', () => game.advise());
        game.move(window.greedyMove(game.state));
      }
      await time('review', review);
    }
  }
  const isInSpan = ({ startTime }) =>
    spans.some(([from, to]) => startTime > from - 1 && startTime < to);
  return { ...times, stalls: longTasks.filter(isInSpan).map(({ duration }) => duration) };
}

/**
 * Runs in the page. The solver and the caddie run in message events: from now on each is timed,
 * with the rendering that it sets off, into `window.slices`.
 */
export function timeSlices() {
  window.slices = [];
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  Object.defineProperty(MessagePort.prototype, 'onmessage', {
    set(handler) {
      let start;
      set.call(this, () => ((start = performance.now()), handler()));
      // Microtasks run between one listener and the next.
      this.addEventListener('message', () => window.slices.push(performance.now() - start));
    },
  });
}

export function reportStalls(during, stalls) {
  console.log(
    `Tasks over 50 ms in ${during}, drawing included, CPU slowed: ${stalls.length}` +
      (stalls.length ? `, longest ${Math.max(...stalls)} ms` : ''),
  );
}
