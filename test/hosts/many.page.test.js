// Pages with many elements, at once or one after another.
import assert from 'node:assert/strict';
import { test } from 'vitest';
import { gameIn, playShortHole, useSite } from '../support/site.js';

const CYCLES = 200;
const WARM_UP_CYCLES = 40;
/** Compiled code accounts for some growth. An element that is kept costs about 90,000. */
const BYTES_A_CYCLE = 9000;

const site = useSite();

test('ten elements each have their own game, keys, events and saved place', async () => {
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const page = await site.show(
    numbers.map((n) => `<golf-solitaire id="game-${n}" seed="${n}"></golf-solitaire>`).join(''),
  );
  const games = page.locator('golf-solitaire');
  const all = (key) =>
    games.evaluateAll(
      (elements, key) =>
        Promise.all(
          elements.map((element) => element.updateComplete.then(() => element.state[key])),
        ),
      key,
    );
  assert.deepEqual(await all('deal'), numbers);

  for (const n of numbers) {
    await games
      .nth(n - 1)
      .locator('[part=stock]')
      .focus();
    for (let flips = 0; flips < n; flips++) await page.keyboard.press('Space');
  }
  const stocks = numbers.map((n) => 16 - n);
  assert.deepEqual(await all('stockLeft'), stocks);
  assert.deepEqual(
    await page.evaluate(() =>
      window.heardEvents.filter((e) => e.type === 'score-change').map((e) => [e.id, e.detail.deal]),
    ),
    numbers.flatMap((n) => Array(n).fill([`game-${n}`, n])),
  );

  await page.reload();
  assert.deepEqual(await all('stockLeft'), stocks);
  await playShortHole(games.nth(6));
  assert.deepEqual(
    await all('over'),
    numbers.map((n) => n === 7),
  );
});

/** Runs in the page, before its scripts. */
function watchResources() {
  const watched = (window.watched = { timers: new Set(), audio: new Set(), audioOpened: 0 });
  const { setTimeout, setInterval, clearTimeout } = window;
  const track = (id) => (watched.timers.add(id), id);
  window.setTimeout = (run, wait) => {
    const id = setTimeout(() => (watched.timers.delete(id), run()), wait);
    return track(id);
  };
  window.setInterval = (run, wait) => track(setInterval(run, wait));
  window.clearTimeout = window.clearInterval = (id) => {
    watched.timers.delete(id);
    clearTimeout(id);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      watched.audio.add(this);
      watched.audioOpened++;
    }
    close() {
      watched.audio.delete(this);
      return super.close();
    }
  };
}

async function listenersOn(devtools, expression) {
  const { result } = await devtools.send('Runtime.evaluate', { expression });
  const { listeners } = await devtools.send('DOMDebugger.getEventListeners', result);
  return listeners.map(({ type }) => type).sort();
}

for (const kind of ['the same element', 'a new element']) {
  test(`adding and removing ${kind} ${CYCLES} times leaves nothing behind`, async () => {
    const page = await site.show('', {
      prepare: (context) => context.addInitScript(watchResources),
      reducedMotion: 'no-preference',
      viewport: { width: 320, height: 568 },
    });
    const devtools = await page.context().newCDPSession(page);
    const add = () =>
      page.evaluate(async (isNew) => {
        if (isNew || !window.game) window.game = document.createElement('golf-solitaire');
        // Points scoring runs a clock, and so a timer.
        const game = Object.assign(window.game, { seed: 2, scoring: 'points' });
        document.body.append(game);
        await game.updateComplete;
        game.undo();
        game.shadowRoot.querySelector('[part=stock]').focus();
      }, kind === 'a new element');
    const remove = () =>
      page.evaluate(() => {
        const timersRunning = window.watched.timers.size;
        window.game.remove();
        window.heardEvents.length = 0;
        return timersRunning;
      });
    const cycle = async (times) => {
      for (let done = 0; done < times; done++) {
        await add();
        // Only a real key press starts the sound.
        await page.keyboard.press('Space');
        assert.ok((await remove()) > 0, 'a timer was running');
      }
    };
    const listeners = async () => [
      await listenersOn(devtools, 'window'),
      await listenersOn(devtools, 'document'),
    ];
    const heap = async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize;
    };

    const listenersBefore = await listeners();
    await cycle(WARM_UP_CYCLES);
    const heapBefore = await heap();
    await cycle(CYCLES - WARM_UP_CYCLES);
    const growth = ((await heap()) - heapBefore) / (CYCLES - WARM_UP_CYCLES);
    assert.ok(growth < BYTES_A_CYCLE, `the heap grew by ${growth} bytes a cycle`);
    assert.deepEqual(await listeners(), listenersBefore);
    assert.deepEqual(
      await page.evaluate(() => {
        const { timers, audio, audioOpened } = window.watched;
        return { timers: timers.size, audio: audio.size, audioOpened };
      }),
      { timers: 0, audio: 0, audioOpened: CYCLES },
    );

    await add();
    await playShortHole(await gameIn(page));
  });
}
