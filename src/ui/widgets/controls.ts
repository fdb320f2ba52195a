import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { icon, ICONS } from '../art/icons.js';
import type { Actions, View } from '../state/view.js';

type Action = () => unknown;

export const button = (label: unknown, action: Action, look = ''): TemplateResult =>
  html`<button class="button ${look}" @click=${() => action()}>${label}</button>`;

interface IconButton {
  enabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  look?: string;
  part?: string;
  /** Whether the label is shown under the icon. */
  isCaptioned?: boolean;
}

/** `aria-disabled`, unlike `disabled`, lets a button keep the focus after its last use. */
export const iconButton = (
  label: string,
  path: string,
  action: Action,
  { enabled = true, pressed, expanded, look = '', part, isCaptioned }: IconButton = {},
): TemplateResult =>
  html`<button
    class="round ${look}"
    part=${part ?? nothing}
    title=${label}
    aria-label=${label}
    aria-disabled=${!enabled}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    @click=${() => action()}
  >
    ${icon(path)}${when(isCaptioned, () => html`<small>${label}</small>`)}
  </button>`;

export const heading = (text: string): TemplateResult =>
  html`<h2 tabindex="-1" data-landing>${text}</h2>`;

export type Figure = [label: string, value: string];

export const figures = (list: Figure[], look = 'figures'): TemplateResult =>
  html`<dl class=${look}>
    ${list.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

export const radios = <Value extends string>(
  legend: string,
  values: readonly Value[],
  chosen: Value,
  choose: (value: Value) => void,
  label: (value: Value) => unknown,
  look = 'segments',
): TemplateResult =>
  html`<div class=${look} role="radiogroup" aria-label=${legend}>
    ${values.map(
      (value) =>
        html`<label>
          <input
            type="radio"
            name=${legend}
            value=${value}
            .checked=${value === chosen}
            @change=${() => choose(value)}
          />
          ${label(value)}
        </label>`,
    )}
  </div>`;

export const note = (text: unknown): unknown => when(text, () => html`<p class="note">${text}</p>`);

/** A question that must be answered before something is lost. */
export const confirmation = (
  { words }: View,
  question: string,
  confirm: [label: string, action: Action],
  cancel: Action,
): TemplateResult =>
  html`<div class="actions">
    <p class="wide" tabindex="-1" data-landing>${question}</p>
    ${button(...confirm, 'danger')}${button(words.say('cancel'), cancel)}
  </div>`;

/** A page of the menu. */
export const sheet = (
  { words }: View,
  actions: Actions,
  title: string,
  content: unknown,
): TemplateResult =>
  html`<section class="sheet page">
    <header>${heading(title)} ${iconButton(words.say('close'), ICONS.close, actions.back)}</header>
    <div class="scroll" tabindex="0" role="group" aria-label=${title}>${content}</div>
  </section>`;
