import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { balanceOf, hasPlayedCasino } from '../../../play/journal/totals.js';
import { THEMES } from '../../../play/setup/options.js';
import { SCORINGS } from '../../../play/setup/setup.js';
import type { MessageKey } from '../../messages/catalogue.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, confirmation, note, radios, sheet } from '../../widgets/controls.js';

function balance(view: View, actions: Actions, screen: ScreenOf<'settings'>): TemplateResult {
  const { say } = view.words;
  const n = balanceOf(view.journal);
  const ask = (isConfirming: boolean): void => actions.show({ ...screen, isConfirming });
  const reset = (): void => {
    actions.resetBalance();
    ask(false);
  };
  return screen.isConfirming
    ? confirmation(view, say('confirmResetBalance', { n }), [say('reset'), reset], () => ask(false))
    : html`<div class="row">
        ${say('balanceOf', { n })} ${when(n, () => button(say('resetBalance'), () => ask(true)))}
      </div>`;
}

export function settingsScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'settings'>,
): TemplateResult {
  const { words, settings, selection, allows } = view;
  const { say } = words;
  const { choose } = actions;
  const toggle = (label: MessageKey, isOn: boolean, set: (on: boolean) => void): TemplateResult =>
    html`<label class="row">
      ${say(label)}
      <input type="checkbox" role="switch" .checked=${isOn} @change=${() => set(!isOn)} />
    </label>`;
  const setting = (name: 'fourColour' | 'leftHanded' | 'glow' | 'counter'): TemplateResult =>
    toggle(name, settings[name] ?? name === 'glow', (on) => choose({ [name]: on }));
  const nextGame = (): TemplateResult =>
    html`<h3>${say('scoring')}</h3>
      ${radios(say('scoring'), SCORINGS, selection.scoring, (scoring) => choose({ scoring }), say)}
      ${toggle('winnableOnly', selection.deals === 'winnable', (on) =>
        choose({ deals: on ? 'winnable' : 'any' }),
      )}
      ${note(say('fromNextDeal'))}`;
  const themes = (): TemplateResult =>
    html`<h3>${say('theme')}</h3>
      ${radios(
        say('theme'),
        THEMES,
        view.theme,
        (theme) => choose({ theme }),
        (theme) => say(`theme-${theme}`),
      )}`;

  return sheet(
    view,
    actions,
    say('settings'),
    html`${when(allows('menu'), nextGame)} ${when(!view.isThemeFixed, themes)}
    ${when(allows('sound'), () => toggle('sound', view.soundOn, actions.toggleSound))}
    ${(['fourColour', 'leftHanded', 'glow'] as const).map(setting)}
    ${when(allows('caddie'), () => setting('counter'))}
    ${when(hasPlayedCasino(view.journal), () => balance(view, actions, screen))}`,
  );
}
