import assert from 'node:assert/strict';
import axe from 'axe-core';
import { describe, test } from 'vitest';
import { deal, solve } from '../../dist/engine.js';
import { keyboardPlayer } from '../support/keyboard-player.js';
import { finishHole, GAME, gameIn, heard, stateOf, useSite } from '../support/site.js';
import { tour } from '../support/tour.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const TITLE = '<golf-solitaire></golf-solitaire>';
const PHONE = { width: 320, height: 568 };
const DESKTOP = { width: 1280, height: 800 };

const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const nameOf = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

const site = useSite();

for (const viewport of [PHONE, DESKTOP]) {
  test(`axe finds nothing against WCAG 2.2 AA on any screen at ${viewport.width} px`, async () => {
    const page = await site.show(TITLE, { viewport });
    await page.evaluate(axe.source);
    const faults = [];
    for await (const screen of tour(await gameIn(page))) {
      const { violations, passed } = await page.evaluate(async (tags) => {
        const options = { runOnly: tags, resultTypes: ['violations'] };
        const { violations, passes } = await window.axe.run('golf-solitaire', options);
        return { violations, passed: passes.map(({ id }) => id) };
      }, WCAG_22_AA);
      assert.ok(passed.includes('button-name'), `axe sees into the ${screen}`);
      for (const { id, nodes } of violations) {
        faults.push(`${screen}: ${id}, ${nodes.length} times, first at ${nodes[0].html}`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

describe('by keyboard and screen reader', () => {
  /** Starts on a link before the game, as a visitor who tabs through the page does. */
  async function arrive(markup, options) {
    const page = await site.show(`<a href="#">Before</a>${markup}<a href="#">After</a>`, options);
    const game = await gameIn(page);
    await page.keyboard.press('Tab');
    return { page, game, player: keyboardPlayer(page) };
  }

  const readTable = (page) =>
    page.evaluate(() => {
      const { state, shadowRoot } = document.querySelector('golf-solitaire');
      const parts = shadowRoot.querySelectorAll('[part=column], [part=stock], [part=waste]');
      const spoken = (part) =>
        part.ariaLabel ?? part.querySelector(':scope > :not([aria-hidden])').textContent;
      return { state, labels: [...parts].map(spoken) };
    });

  const flipsLeft = (n) => `Stock: ${n} ${n === 1 ? 'flip' : 'flips'} left.`;

  function labelsFor({ columns, playable, stockLeft, waste }) {
    const labels = columns.map((cards, at) => {
      const [free, ...covered] = cards.map(nameOf).reverse();
      if (!free) return `Column ${at + 1}: empty.`;
      const verdict = playable.includes(at) ? 'fits' : 'does not fit';
      const under = covered.length ? ` Under it: ${covered.join(', ')}.` : '';
      return `Column ${at + 1}: ${free}, ${verdict}.${under}`;
    });
    return [...labels, flipsLeft(stockLeft), `Waste: ${nameOf(waste)}.`];
  }

  function whatFits({ columns, playable }) {
    const cards = playable.map((at) => `${nameOf(columns[at].at(-1))} in column ${at + 1}`);
    return cards.length ? `Fits: ${cards.join(', ')}.` : 'Nothing fits.';
  }

  /** Plays the first column whose label says that it fits, checking all that is said. */
  async function playByEar(page, player) {
    let { state, labels } = await readTable(page);
    while (!state.over) {
      assert.deepEqual(labels, labelsFor(state));
      const column = labels.findIndex((label) => label.includes(', fits.'));
      const { waste } = state;
      await player.press(column < 0 ? 'ArrowDown' : `${column + 1}`);
      ({ state, labels } = await readTable(page));
      assert.notEqual(state.waste, waste, 'the key made a move');
      const happened =
        column < 0
          ? `Waste: ${nameOf(state.waste)}. ${flipsLeft(state.stockLeft)}`
          : `Took ${nameOf(state.waste)}. Chain ${state.chain}.`;
      if (!state.over) assert.equal(await player.announcement(), `${happened} ${whatFits(state)}`);
    }
    await page.locator('[part=result]').waitFor();
    const { name, isHeading } = await player.focus();
    assert.ok(isHeading, 'focus lands on the result');
    const announcement = await player.announcement();
    assert.ok(announcement.endsWith(`Strokes: ${state.strokes}`), announcement);
    assert.ok(announcement.startsWith(name) || name === 'Round complete', announcement);
  }

  async function assertDealt(game, player, name) {
    await game.getByRole('status').getByText(name).waitFor();
    assert.ok((await player.announcement()).endsWith(whatFits(await stateOf(game))));
    const focus = await player.focus();
    assert.match(focus.name, /^Column \d/);
    assert.ok(focus.hasRing);
  }

  async function visitReview(game, player) {
    await player.choose('Review');
    await player.assertOnHeading(/^You scored -?\d+ strokes?$/);
    await game.locator('.sums[aria-busy=false]').waitFor();
    await player.tabTo('Expected strokes');
    await player.press('Home');
    await player.press('ArrowRight');
    const spoken = await game.getByRole('slider').getAttribute('aria-valuetext');
    assert.match(spoken, /^Move 2: (take|flip).* Strokes expected: -?\d+\.\d\.$/);
    assert.match(await game.locator('[aria-live=polite]').innerText(), /Move 2: (take|flip)/);
  }

  for (const [mode, button, holes, nameFor] of [
    ['single', 'Single deal', 1, () => /Deal \d+\./],
    ['daily', 'Daily deal', 1, () => /Daily, Mar 4\./],
    ['round', '9 hole round', 9, (hole) => `Hole ${hole} of 9.`],
  ]) {
    test(`${mode} is chosen, played to its end and reviewed`, async () => {
      const { page, game, player } = await arrive(TITLE, {
        timezoneId: 'UTC',
        prepare: async (context) => {
          await context.addInitScript(() => {
            // The menu deals by chance and by the date. A test should play the same cards each time.
            let draws = 0;
            Math.random = () => Math.sin(++draws) ** 2;
            const shift = Date.parse('2025-03-04T12:00Z') - Date.now();
            Date.now = (
              (now) => () =>
                now() + shift
            )(Date.now);
          });
        },
      });
      await player.choose(button);
      for (let hole = 1; hole <= holes; hole++) {
        if (hole > 1) await player.choose('Next hole');
        await assertDealt(game, player, nameFor(hole));
        // The holes in the middle of a round say nothing new.
        await (hole === 1 || hole === holes ? playByEar(page, player) : finishHole(game));
      }
      const results = await heard(page, 'hole-complete');
      assert.deepEqual(
        results.map((result) => result.mode),
        Array(holes).fill(mode),
      );
      await visitReview(game, player);
      await player.press('Escape');
      await game.locator('[part=result]').waitFor();
      assert.ok((await player.focus()).isHeading, 'focus returns to the result');
    });
  }

  test('the best line is stepped through, and played on from to a clear', async () => {
    const { page, game, player } = await arrive(GAME, { viewport: PHONE });
    await player.tabTo('Column 1');
    await playByEar(page, player);
    await visitReview(game, player);
    await player.press('Home');
    await player.choose('Best line');
    await game.getByText(/^Best line: move/).waitFor();
    // Stepping back pauses the line.
    do await player.press('ArrowLeft');
    while (!(await game.getByText(/^Best line: move 1 /).count()));
    await player.choose('Play from here');
    await assertDealt(game, player, 'Waste:');

    let picked = 0;
    for (const move of solve(deal(2), 'standard').moves) {
      for (; move !== 'flip' && picked !== move; picked = (picked + 1) % 7) {
        await player.press('ArrowRight');
      }
      await player.press(move === 'flip' ? 'Space' : 'Enter');
    }
    assert.equal(
      await player.announcement(),
      'Hole in one! · Strokes: -5 · Cleared, with 5 flips to spare',
    );
    await game.locator('[part=result]').waitFor();
    await player.assertOnHeading(/^Hole in one!$/);
  });

  test('hints, refusals and undo are announced, and Tab leaves at both ends', async () => {
    const { page, game, player } = await arrive(GAME);
    await player.choose('Column 1');
    const state = await stateOf(game);
    assert.equal(await player.announcement(), `${labelsFor(state)[0]} Only Ace or 3 fits on the 2`);
    assert.match(await player.announcement(), /does not fit/);

    await player.choose('Hint');
    await game.getByRole('status').getByText('Peeking finds a clear').waitFor();
    const [, card, column] = /take (.+) in column (\d)\./.exec(await player.announcement());
    assert.equal(card, nameOf(state.columns[column - 1].at(-1)));
    await player.press(column);
    await player.choose('Undo', 'Shift+Tab');
    assert.equal(
      await player.announcement(),
      `Undone. Waste: ${nameOf(state.waste)}. ${whatFits(state)}`,
    );
    assert.equal((await player.focus()).name, 'Undo', 'a spent button keeps the focus');

    for (const [last, key, link] of [
      ['Caddie', 'Tab', 'After'],
      ['Menu', 'Shift+Tab', 'Before'],
    ]) {
      await player.tabTo(last, key);
      await player.press(key);
      assert.equal(await page.evaluate(() => document.activeElement.textContent), link);
    }
  });

  test('each menu is reached, used and left, with focus on what has opened', async () => {
    const { game, player } = await arrive(GAME, { viewport: PHONE });
    await game.evaluate(async (element) => {
      for (let seed = 1; seed <= 10; seed++) {
        await element.newGame({ seed, scoring: seed === 1 ? 'casino' : 'golf' });
        window.playGreedily(element);
      }
    });
    await player.choose('Menu');
    const menus = {
      async Settings() {
        await player.tabTo('Left-handed layout');
        await player.press('Space');
        assert.ok(await game.getByRole('switch', { name: 'Left-handed' }).isChecked());
        await player.choose('Reset balance');
        assert.match((await player.focus()).name, /^Set the casino balance/);
        await player.choose('Reset');
        assert.equal(await player.announcement(), 'Balance 0');
      },
      'How to play': () => player.tabTo('How to play'),
      async Statistics() {
        await player.choose('Reset');
        const { name, isInView } = await player.focus();
        assert.match(name, /^Erase all records/);
        assert.ok(isInView, 'the question is scrolled into view');
        await player.choose('Erase');
        await game.getByText('No games yet.').waitFor();
        await player.assertOnHeading(/^Statistics$/);
      },
    };
    for (const [name, use] of Object.entries(menus)) {
      assert.match((await player.focus()).name, /Golf Solitaire$/);
      await player.choose(name);
      await player.assertOnHeading(new RegExp(`^${name}$`));
      await use();
      await player.press('Escape');
    }

    await player.choose('Rule and deal');
    await player.tabTo('Standard');
    await player.press('ArrowDown');
    await player.tabTo('Deal number');
    await player.press('Enter');
    assert.match(await player.announcement(), /^Enter a deal number from 1 to/);
    for (const key of ['6', '1', '7', 'Enter']) await player.press(key);
    await assertDealt(game, player, 'Deal 617.');
    assert.equal((await stateOf(game)).rule, 'ace-on-king');
  });
});

for (const colorScheme of ['light', 'dark']) {
  test(`in ${colorScheme} forced colours, suits, fitting cards and choices stay distinct`, async () => {
    const options = { forcedColors: 'active', colorScheme };
    const page = await site.show(GAME, options);
    const game = await gameIn(page);
    const styles = (locator, name) =>
      locator.evaluateAll((nodes, name) => nodes.map((node) => getComputedStyle(node)[name]), name);
    const free = game.locator('[part=column] > [part=card]:last-of-type');
    const inks = new Set(await styles(free, 'fill'));
    const faces = new Set(await styles(free, 'backgroundColor'));
    assert.deepEqual([inks.size, faces.size, new Set([...inks, ...faces]).size], [2, 1, 3]);

    // Shadows and backgrounds are taken away in this mode, so outlines must carry the meaning.
    const { playable } = await stateOf(game);
    const widths = await styles(free, 'outlineWidth');
    assert.deepEqual(
      [...widths.keys()].filter((at) => parseFloat(widths[at]) > 1),
      playable,
    );
    const player = keyboardPlayer(page);
    await player.tabTo('Hint');
    await player.choose('Menu', 'Shift+Tab');
    await player.choose('Rule and deal');
    const rules = game.getByRole('radiogroup', { name: 'Rule' }).locator('label');
    assert.deepEqual(await styles(rules, 'outlineStyle'), ['none', 'solid', 'none', 'none']);
  });
}

for (const [reducedMotion, moves] of [
  ['reduce', false],
  ['no-preference', true],
]) {
  test(`with prefers-reduced-motion: ${reducedMotion}, ${moves ? 'cards move' : 'nothing moves'}`, async () => {
    const game = await gameIn(await site.show(GAME, { reducedMotion }));
    const moved = await game.evaluate(
      async (element, line) => {
        const movesAfter = async (action) => {
          for (const animation of element.shadowRoot.getAnimations()) animation.finish();
          await action();
          await element.updateComplete;
          return element.shadowRoot.getAnimations().length > 0;
        };
        return {
          refusal: await movesAfter(() =>
            element.shadowRoot.querySelector('[part=column]').click(),
          ),
          hint: await movesAfter(() => element.hint()),
          take: await movesAfter(() => element.move(line[0])),
          undo: await movesAfter(() => element.undo()),
          clear: await movesAfter(() => line.forEach((move) => element.move(move))),
          deal: await movesAfter(() => element.newGame({ seed: 3 })),
        };
      },
      solve(deal(2), 'standard').moves,
    );
    for (const [action, hasMoved] of Object.entries(moved)) assert.equal(hasMoved, moves, action);
  });
}
