import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../app.js';
import { icon, ICONS } from '../art/icons.js';

export type Content = TemplateResult | typeof nothing;

type Action = () => unknown;

export const when = (condition: unknown, content: () => TemplateResult): Content =>
  condition ? content() : nothing;

export const button = (label: unknown, action: Action, look = ''): TemplateResult =>
  html`<button class="button ${look}" @click=${action}>${label}</button>`;

interface IconButton {
  enabled?: boolean;
  pressed?: boolean;
  look?: string;
  part?: string;
}

/** `aria-disabled`, unlike `disabled`, lets a button keep the focus after its last use. */
export const iconButton = (
  label: string,
  path: string,
  action: Action,
  { enabled = true, pressed, look = '', part }: IconButton = {},
): TemplateResult =>
  html`<button
    class="round ${look}"
    part=${part ?? nothing}
    title=${label}
    aria-label=${label}
    aria-disabled=${!enabled}
    aria-pressed=${pressed ?? nothing}
    @click=${action}
  >
    ${icon(path)}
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
            name=${values[0]}
            value=${value}
            .checked=${value === chosen}
            @change=${() => choose(value)}
          />
          ${label(value)}
        </label>`,
    )}
  </div>`;

/** A page of the menu. */
export const sheet = (app: App, title: string, content: TemplateResult): TemplateResult =>
  html`<section class="sheet page">
    <header>
      ${heading(title)} ${iconButton(app.words.say('close'), ICONS.close, () => app.back())}
    </header>
    <div class="scroll" tabindex="0" role="group" aria-label=${title}>${content}</div>
  </section>`;
