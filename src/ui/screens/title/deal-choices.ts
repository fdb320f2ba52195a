import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULE_NAMES, RULES, type Rule } from '../../../engine/rules.js';
import { PLAIN_DIFFICULTIES } from '../../../play/setup/setup.js';
import { icon, ICONS } from '../../art/icons.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { radios } from '../../widgets/controls.js';

function dealNumberField({ words: { say } }: View, actions: Actions): TemplateResult {
  const open = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).parentNode?.querySelector('input');
    actions.openDealNumber(field?.value ?? '');
  };
  // Not a form: a sandboxed frame refuses to submit one.
  return html`<div class="field">
    <input
      type="text"
      inputmode="numeric"
      enterkeyhint="go"
      autocomplete="off"
      aria-label=${say('dealNumber')}
      placeholder=${say('dealNumber')}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && open(event)}
    />
    <button class="button" @click=${open}>${say('open')}</button>
  </div>`;
}

function pickers(view: View, actions: Actions): TemplateResult {
  const { say } = view.words;
  const { rule, difficulty } = view.selection;
  const { choose } = actions;
  const about = (name: Rule): TemplateResult =>
    html`<b>${say(name)}</b> <i>${say('parOf', { n: RULES[name].par })}</i>
      <small>${say(`${name}-about`)}</small>`;
  const level = difficulty === 'weekly' ? 'any' : difficulty;
  return html`<div class="choice">
    ${radios(say('rule'), RULE_NAMES, rule, (rule) => choose({ rule }), about, 'rules')}
    ${radios(
      say('difficulty'),
      PLAIN_DIFFICULTIES,
      level,
      (difficulty) => choose({ difficulty }),
      (name) => say(name),
    )}
    ${dealNumberField(view, actions)}
  </div>`;
}

/** The rule, the difficulty and a deal by its number, folded away until they are wanted. */
export function dealChoices(
  view: View,
  actions: Actions,
  screen: ScreenOf<'title'>,
): TemplateResult {
  const { isChoosing = false } = screen;
  const { say } = view.words;
  const { rule, difficulty } = view.selection;
  const chosen =
    difficulty === 'any' || difficulty === 'weekly'
      ? say(rule)
      : `${say(rule)} · ${say(difficulty)}`;
  return html`<button
      class="fold"
      aria-expanded=${isChoosing}
      @click=${() => actions.show({ ...screen, isChoosing: !isChoosing })}
    >
      <span>${say('moreChoices')}</span> <b>${chosen}</b>${icon(isChoosing ? ICONS.up : ICONS.down)}
    </button>
    ${when(isChoosing, () => pickers(view, actions))}`;
}
