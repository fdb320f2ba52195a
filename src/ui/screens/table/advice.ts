import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Position } from '../../../engine/position.js';
import { describeCounsel } from '../../messages/counsel.js';
import { TIP_ABOUT, type Counsel } from '../../state/counsel.js';
import type { Actions, View } from '../../state/view.js';
import { whyButton } from '../why/ask.js';

function footnote({ words, settings, allows }: View, counsel: Counsel): string | undefined {
  if (counsel.from === 'caddie' && !counsel.plan) return words.say('thinking');
  const isFirstUse = !settings[TIP_ABOUT[counsel.from]];
  return isFirstUse && allows('caddie') && allows('tips') ? words.say('hintOrCaddie') : undefined;
}

/** A hint or the caddie's advice, in the bar. */
export function adviceRemark(
  view: View,
  actions: Actions,
  position: Position,
  counsel: Counsel,
): TemplateResult {
  const { words } = view;
  return html`<div class="remark advice">
    <p>${describeCounsel(words, position, counsel)}</p>
    ${whyButton(view, actions)}
    ${when(footnote(view, counsel), (text) => html`<small>${text}</small>`)}
  </div>`;
}
