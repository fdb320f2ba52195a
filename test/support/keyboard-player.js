// A player who has only a keyboard and a screen reader.
import assert from 'node:assert/strict';

const MOST_TAB_STOPS = 30;

/** Runs in the page. */
function describeFocus() {
  const game = document.querySelector('golf-solitaire');
  const node = game.shadowRoot.activeElement;
  if (!node) return { name: 'the page', isOutside: true };
  const shown = node.labels?.[0] ?? node;
  const text = node.ariaLabel ?? shown.textContent;
  const { outlineStyle, outlineWidth } = getComputedStyle(node);
  const { x, y, width, height } = node.getBoundingClientRect();
  const onTop = game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
  return {
    name: text.replace(/\s+/g, ' ').trim(),
    isHeading: node.localName === 'h2',
    hasRing: outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2,
    isInView: shown.contains(onTop),
  };
}

export function keyboardPlayer(page) {
  const player = {
    press: (key) => page.keyboard.press(key),

    focus: () => page.evaluate(describeFocus),

    /** What the live region says. */
    announcement: () =>
      page.evaluate(() => {
        const { shadowRoot } = document.querySelector('golf-solitaire');
        return shadowRoot.querySelector('[role=status]').textContent.trim();
      }),

    /** Tabs to a control. Every stop on the way must have a name, and a ring that can be seen. */
    async tabTo(name, key = 'Tab') {
      for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
        await player.press(key);
        const focus = await player.focus();
        assert.ok(!focus.isOutside, `${key} left the game before it reached "${name}"`);
        assert.ok(focus.name && focus.hasRing && focus.isInView, JSON.stringify(focus));
        if (focus.name.startsWith(name)) return;
      }
      assert.fail(`${key} never reached "${name}"`);
    },

    async choose(name, key) {
      await player.tabTo(name, key);
      await player.press('Enter');
    },

    async assertOnHeading(pattern) {
      const { name, isHeading } = await player.focus();
      assert.match(name, pattern);
      assert.ok(isHeading);
    },
  };
  return player;
}
