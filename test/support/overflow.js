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
      // The review's strip of moves is meant to scroll sideways.
      if (!node.checkVisibility() || node.matches('[aria-current]')) continue;
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const isBeside = left < box.left - 1 || right > box.right + 1;
      const isBeyond = top < box.top - 1 || bottom > box.bottom + 1;
      if (isBeside || (isBeyond && !scrollsDown(node.parentElement))) {
        faults.push(`${node.localName} "${node.ariaLabel ?? node.textContent.trim()}" sticks out`);
      }
    }
    return faults;
  });
