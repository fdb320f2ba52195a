import type { Choices, Choose } from './choices.js';
import { create, findAll } from './dom.js';
import { warningsOf, type Warning } from './warnings.js';

export function warningPanels(choose: Choose): (choices: Choices) => void {
  function paragraph({ text, offer }: Warning, panel: HTMLElement): HTMLElement {
    if (!offer) return create('p', {}, text);
    const button = create('button', { type: 'button' }, offer.label);
    button.addEventListener('click', () => {
      choose(offer.change);
      // The button is gone, and the keyboard's place would go with it.
      panel.focus();
    });
    return create('p', {}, `${text} `, button);
  }

  return (choices) => {
    const all = warningsOf(choices);
    for (const panel of findAll('.warnings')) {
      const warnings = all.filter(({ place }) => place === panel.id);
      const shown = JSON.stringify(warnings);
      // A live region would say it again.
      if (panel.dataset.shown === shown) continue;
      panel.dataset.shown = shown;
      panel.replaceChildren(...warnings.map((warning) => paragraph(warning, panel)));
    }
  };
}
