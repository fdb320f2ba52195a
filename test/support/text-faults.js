/** Text that a reader cannot read whole: cut off, out of its box, broken inside a word, or unfilled. */
export const textFaultsOf = (host) =>
  host.evaluate(({ shadowRoot }) => {
    /** What gives way by design: the bar's rating, a rival's name, and a line that repeats the bar. */
    const MAY_BE_CUT = '.name small > :nth-child(3), .greeting, .cleared h2 + p';
    /** Drawings, and what a narrow screen keeps for a screen reader. */
    const NOT_FOR_READING = 'svg, .card, .unseen, .score .unit';
    /** Chinese and Japanese have no spaces, and may break between any two letters. */
    const WORD = /(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}\p{N}]){2,}/gu;
    const BLANK = /{\w+}|undefined|NaN/;

    const linesOf = (node, from = 0, to = node.length) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return [...range.getClientRects()].filter(({ width }) => width > 0.5);
    };
    const wraps = ([first, ...rest]) => rest.some(({ top }) => top > first.top + first.height / 2);

    function placeFault(node, lines) {
      let isInOwnBox = true;
      for (let box = node.parentElement; box; box = box.parentElement) {
        const { display, overflowX, overflowY, position } = getComputedStyle(box);
        if (display === 'inline' || display === 'contents') continue;
        const room = box.getBoundingClientRect();
        const isBeside = lines.some(
          ({ left, right }) => left < room.left - 1 || right > room.right + 1,
        );
        const isBeyond = lines.some(
          ({ top, bottom, height }) => Math.max(room.top - top, bottom - room.bottom) > height / 3,
        );
        if ((isBeside && overflowX !== 'visible') || (isBeyond && /hidden|clip/.test(overflowY))) {
          return node.parentElement.matches(MAY_BE_CUT) ? undefined : 'is cut off';
        }
        if (isBeside && isInOwnBox) return 'is wider than its box';
        if (overflowY === 'auto') return undefined;
        // Above an item that was placed by hand, only a clip matters.
        isInOwnBox &&= position !== 'absolute' && !box.matches('button, td, th, label');
      }
    }

    const faults = [];
    const texts = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      const [text, parent] = [node.data.trim(), node.parentElement];
      if (!text || !parent || parent.closest('style, textarea')) continue;
      if (BLANK.test(text)) faults.push(`"${text}" has a blank`);
      const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isShown || !/[\p{L}\p{N}]/u.test(text) || parent.closest(NOT_FOR_READING)) continue;
      const lines = linesOf(node);
      const fault = placeFault(node, lines);
      if (fault) faults.push(`"${text}" ${fault}`);
      if (!wraps(lines)) continue;
      for (const { 0: word, index } of node.data.matchAll(WORD)) {
        if (wraps(linesOf(node, index, index + word.length)))
          faults.push(`"${word}" is broken in two`);
      }
    }
    for (const { ariaLabel } of shadowRoot.querySelectorAll('[aria-label]')) {
      if (BLANK.test(ariaLabel)) faults.push(`"${ariaLabel}" has a blank`);
    }
    return faults;
  });
