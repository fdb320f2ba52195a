import { html, type TemplateResult } from 'lit';
import { SCORINGS } from '../../play/setup.js';
import type { App } from '../app.js';
import type { MessageKey } from '../messages/catalogue.js';
import { button, radios, sheet, when } from './controls.js';

export function settingsScreen(app: App): TemplateResult {
  const { words, settings, selection, feedback, session } = app;
  const { say } = words;
  const toggle = (label: MessageKey, isOn: boolean, set: (on: boolean) => void): TemplateResult =>
    html`<label class="row">
      ${say(label)}
      <input type="checkbox" role="switch" .checked=${isOn} @change=${() => set(!isOn)} />
    </label>`;
  const resetBalance = (): void => {
    session.casino.reset();
    feedback.announce(say('balanceOf', { n: session.balance }));
  };
  const nextGame = (): TemplateResult =>
    html`<h3>${say('scoring')}</h3>
      ${radios(say('scoring'), SCORINGS, selection.scoring, (scoring) => app.choose({ scoring }), say)}
      ${toggle('winnableOnly', selection.deals === 'winnable', (on) =>
        app.choose({ deals: on ? 'winnable' : 'any' }),
      )}
      <p class="note">${say('fromNextDeal')}</p>`;

  return sheet(
    app,
    say('settings'),
    html`${when(app.allows('menu'), nextGame)}
      ${when(app.allows('sound'), () => toggle('sound', feedback.soundOn, () => feedback.toggleSound()))}
      ${(['fourColour', 'leftHanded', 'glow'] as const).map((name) =>
        toggle(name, settings[name] ?? name === 'glow', (on) => app.choose({ [name]: on })),
      )}
      <div class="row">
        ${say('balanceOf', { n: session.balance })} ${button(say('resetBalance'), resetBalance)}
      </div>`,
  );
}
