import { html, type TemplateResult } from 'lit';
import { CHAIN_MARKS, HOLE_MARKS } from '../../messages/share-text.js';
import type { Words } from '../../messages/words.js';

const key = (entries: string[][]): TemplateResult =>
  html`<ul class="examples">
    ${entries.map(([mark, meaning]) => html`<li><span class="mark">${mark}</span>${meaning}</li>`)}
  </ul>`;

/** What the row of emoji in a shared result means. */
export function shareMarks({ say, number }: Words): TemplateResult {
  const chains = CHAIN_MARKS.map(([mark, least], index) => {
    const next = CHAIN_MARKS.at(index + 1)?.[1];
    const most = next === undefined ? '+' : next - 1 > least ? `–${number(next - 1)}` : '';
    return [mark, number(least) + most];
  });
  return html`<h3>${say('share')}</h3>
    <p>${say('helpShareHole')}</p>
    ${key(chains)}
    <p>${say('helpShareRound')}</p>
    ${key([
      [HOLE_MARKS.cleared, say('markCleared')],
      [HOLE_MARKS.under, say('markUnderPar')],
      [HOLE_MARKS.level, say('levelPar')],
      [HOLE_MARKS.over, say('markOverPar')],
    ])}`;
}
