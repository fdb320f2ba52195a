/** What is wrong with how a game sits in its box: nothing, if the list is empty. */
export const overflowOf = (game) =>
  game.evaluate((element) => {
    const faults = [];
    const page = document.scrollingElement;
    if (page.scrollWidth > page.clientWidth) faults.push('the page scrolls sideways');

    const box = element.getBoundingClientRect();
    const scrollsDown = (node) =>
      !!node &&
      ((getComputedStyle(node).overflowY === 'auto' && node.scrollHeight > node.clientHeight) ||
        scrollsDown(node.parentElement));
    const content = '[part], button, input, textarea, table, h2, p, dl, li';
    for (const node of element.shadowRoot.querySelectorAll(content)) {
      if (!node.checkVisibility() || node.closest('.unseen')) continue;
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const isBeside = left < box.left - 1 || right > box.right + 1;
      const isBeyond = top < box.top - 1 || bottom > box.bottom + 1;
      if (isBeside || (isBeyond && !scrollsDown(node.parentElement))) {
        faults.push(`${node.localName} "${node.ariaLabel ?? node.textContent.trim()}" sticks out`);
      }
    }
    return faults;
  });

/** What is too tight inside the box: a figure on two lines, sliced text, or something covered. */
export const crampingOf = (game) =>
  game.evaluate(({ shadowRoot }) => {
    const faults = [];
    const shown = (selector) =>
      [...shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const report = (node, fault) => faults.push(`"${node.textContent.trim()}" ${fault}`);

    for (const figure of shown('dd, .medal b, .score b, .scorecard td, .rival th')) {
      const range = new Range();
      range.selectNodeContents(figure);
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width);
      if (rest.some(({ top }) => top >= first.bottom - 2)) report(figure, 'is broken');
    }
    for (const node of shown('.button, .rival th span, h2, .score > *, .remark, .scorecard td')) {
      // What has no place at all has been left out on purpose.
      if (node.clientWidth && node.scrollWidth > node.clientWidth + 1)
        report(node, 'is wider than its place');
    }
    for (const sheet of shown('.sheet')) {
      const isSliced = sheet.scrollHeight > sheet.clientHeight + 1;
      if (isSliced && getComputedStyle(sheet).overflowY === 'hidden') report(sheet, 'is sliced');
    }
    for (const message of shown('.remark, .notice')) {
      const above = message.getBoundingClientRect();
      for (const node of shown('.score, .name, h2, .bar > button, header > button, [part=card]')) {
        const below = node.getBoundingClientRect();
        const across = Math.min(above.right, below.right) - Math.max(above.left, below.left);
        const down = Math.min(above.bottom, below.bottom) - Math.max(above.top, below.top);
        if (across > 1 && down > 1)
          report(message, `covers ${node.classList[0] ?? node.localName}`);
      }
    }
    return faults;
  });
