const TOO_OLD = 'This browser is too old for Golf Solitaire.';

/** Whether the browser has what the table cannot be drawn without. */
export const canDrawTheGame = (): boolean =>
  'adoptedStyleSheets' in ShadowRoot.prototype &&
  CSS.supports('color', 'color-mix(in srgb, red, red)') &&
  CSS.supports('selector(:has(a))');

/** Children that fill a slot are decoration for a game, and do not explain its absence. */
const isFallback = (node: ChildNode): boolean =>
  node instanceof HTMLElement ? !node.slot : node instanceof Text && node.data.trim() !== '';

/** Gives a line of text to each game on the page that has no fallback of its own. */
export function explainAbsence(): void {
  if (document.readyState === 'loading') {
    document.addEventListener('DOMContentLoaded', explainAbsence);
    return;
  }
  for (const game of document.querySelectorAll('golf-solitaire')) {
    if (![...game.childNodes].some(isFallback)) game.append(TOO_OLD);
  }
}
