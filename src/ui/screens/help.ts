import { html, type TemplateResult } from 'lit';
import type { MessageKey } from '../messages/catalogue.js';
import type { Actions, View } from '../view.js';
import { sheet } from './controls.js';

export function helpScreen(view: View, actions: Actions): TemplateResult {
  const { say } = view.words;
  const list = (text: MessageKey): TemplateResult =>
    html`<ul>
      ${say(text)
        .split('\n')
        .map((line) => html`<li>${line}</li>`)}
    </ul>`;
  const section = (title: MessageKey, text: MessageKey): TemplateResult =>
    html`<h3>${say(title)}</h3>
      ${list(text)}`;
  return sheet(
    view,
    actions,
    say('help'),
    html`${list('helpRules')}${section('scoring', 'helpScoring')}
    ${section('controls', 'helpControls')}${section('tips', 'helpTips')}`,
  );
}
