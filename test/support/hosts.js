// Stand-ins for what a browser does to a page.

export const IPHONE = {
  isMobile: true,
  hasTouch: true,
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
};

/** As Chrome does, this swaps each text node for a `<font>` that has a `<font>` for each piece. */
export function translate({ shadowRoot }) {
  const font = (...children) => {
    const wrapper = document.createElement('font');
    wrapper.append(...children);
    return wrapper;
  };
  const wrapText = () => {
    for (const parent of shadowRoot.querySelectorAll(':not(font, textarea, svg *)')) {
      for (const node of [...parent.childNodes]) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        node.replaceWith(font(...node.data.split(/(?<= )/).map((piece) => font(piece))));
      }
    }
  };
  wrapText();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(wrapText).observe(shadowRoot, changes);
}
