import { html, type TemplateResult } from 'lit';
import { sightOf } from '../../../caddie/sight.js';
import { RANKS } from '../../../engine/cards.js';
import type { Position } from '../../../engine/position.js';
import type { Words } from '../../messages/words.js';

/** How many cards of each rank the stock holds. A count is dots, so as not to be taken for a rank. */
export function counter({ say, rank }: Words, position: Position): TemplateResult {
  const { stock } = sightOf(position);
  const held = stock.flatMap((n, index) => (n ? say('rankCount', { rank: rank(index), n }) : []));
  const label = held.length ? say('inStock', { ranks: held.join(', ') }) : say('stock', { n: 0 });
  return html`<div class="counter" role="img" aria-label=${label} title=${say('counter')}>
    ${stock.map((n, index) => html`<b data-count=${n}>${RANKS[index].replace('T', '10')}</b>`)}
  </div>`;
}
