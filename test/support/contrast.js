// Contrast as it is painted, since gradients and mixed colours defeat a reading of the styles.

/** Runs in the page. */
function defineColourTools() {
  const luminance = ([red, green, blue]) =>
    [red, green, blue]
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
      .reduce((sum, value, channel) => sum + value * [0.2126, 0.7152, 0.0722][channel], 0);
  const canvasOf = (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });

  window.colours = {
    contrast(...pair) {
      const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05);
    },
    channels(colour) {
      const canvas = Object.assign(canvasOf(1, 1), { fillStyle: colour });
      canvas.fillRect(0, 0, 1, 1);
      return canvas.getImageData(0, 0, 1, 1).data;
    },
    async open(png) {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const canvas = canvasOf(image.width, image.height);
      canvas.drawImage(image, 0, 0);
      return canvas;
    },
  };
}

export async function pictureOf(page, clip) {
  await page.evaluate(defineColourTools);
  return (await page.screenshot({ clip })).toString('base64');
}

/** Each text in view, with its contrast against what is painted behind it. */
export async function textContrasts(game) {
  await game.evaluate(({ shadowRoot }) => {
    const sheet = (window.hidingText = new CSSStyleSheet());
    sheet.replaceSync(
      '* { -webkit-text-fill-color: #0000 !important; text-decoration: none !important }',
    );
    shadowRoot.adoptedStyleSheets.push(sheet);
  });
  return game.evaluate(
    async ({ shadowRoot }, png) => {
      const sheets = shadowRoot.adoptedStyleSheets;
      shadowRoot.adoptedStyleSheets = sheets.filter((sheet) => sheet !== window.hidingText);
      const { channels, contrast, open } = window.colours;
      const behind = await open(png);
      const found = [];
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const { data, parentElement: parent } = walker.currentNode;
        if (!data.trim() || parent.closest('svg, .unseen, [aria-disabled=true], :disabled'))
          continue;
        const range = new Range();
        range.selectNode(walker.currentNode);
        const [line] = range.getClientRects();
        const middle = line && [line.x + line.width / 2, line.y + line.height / 2];
        const onTop = middle && shadowRoot.elementFromPoint(...middle);
        // A radio button lies over its label.
        const isHit = getComputedStyle(parent).pointerEvents === 'none' || onTop === parent;
        const isInView =
          (isHit || onTop?.closest('label')?.contains(parent)) &&
          parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
        if (!middle || !isInView || parent.closest('[inert]')) continue;
        // A line that is half scrolled away lies under the shadow at the edge.
        if (line.bottom > parent.closest('.scroll')?.getBoundingClientRect().bottom) continue;
        const pixel = behind.getImageData(...middle, 1, 1).data;
        found.push([data.trim(), contrast(channels(getComputedStyle(parent).color), pixel)]);
      }
      return found;
    },
    await pictureOf(game.page()),
  );
}

/** How many pixels differ between two pictures by 3 to 1 or more, as WCAG asks of a mark. */
export const pixelsThatStandOut = (page, ...pictures) =>
  page.evaluate(async (pictures) => {
    const { contrast, open } = window.colours;
    const [before, after] = (await Promise.all(pictures.map(open))).map(
      (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data,
    );
    let count = 0;
    for (let at = 0; at < before.length; at += 4) {
      if (contrast(before.subarray(at, at + 3), after.subarray(at, at + 3)) >= 3) count++;
    }
    return count;
  }, pictures);
