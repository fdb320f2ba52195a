import { html, nothing, type TemplateResult } from 'lit';
import type { App, Screen } from '../app.js';
import { ICONS } from '../art/icons.js';
import { button, iconButton, when, type Content } from './controls.js';
import { isNewDailyReady, playTodaysDaily } from './daily.js';
import { helpScreen } from './help.js';
import { recordsScreen } from './records.js';
import { reviewScreen } from './review.js';
import { settingsScreen } from './settings.js';
import { tableScreen } from './table.js';
import { BACKDROP, titleScreen } from './title.js';

const SCREENS: Record<Screen, (app: App) => Content> = {
  table: tableScreen,
  review: reviewScreen,
  title: titleScreen,
  settings: settingsScreen,
  help: helpScreen,
  records: recordsScreen,
};

function toast(app: App): Content {
  const { say } = app.words;
  const { game, today } = app.session;
  const closable = (content: unknown, close: () => void): TemplateResult =>
    html`<div class="toast notice">${content}${iconButton(say('close'), ICONS.close, close)}</div>`;
  if (app.notice) return closable(html`<p>${app.notice}</p>`, () => app.notify());
  if (app.hints.text) return html`<p class="toast">${app.hints.text}</p>`;
  const offersDaily = app.screen === 'table' && !game?.over && app.declinedDaily !== today;
  return when(offersDaily && isNewDailyReady(app), () =>
    closable(
      html`<p>${say('newDaily')}</p>
        ${button(say('playDaily'), () => playTodaysDaily(app), 'primary')}`,
      () => {
        app.declinedDaily = today;
        app.notify();
      },
    ),
  );
}

/** The box that every screen is drawn in. Only `.sizer` is in flow, so no screen moves the page. */
export function frame(app: App): TemplateResult {
  const { words, settings, keys, screen } = app;
  const isMenu = screen !== 'table' && screen !== 'review';
  return html`<div class="box">
    <div class="sizer"></div>
    <div
      class="frame"
      part="table"
      role="group"
      aria-label=${words.say('title')}
      tabindex="-1"
      lang=${words.locale}
      dir=${words.say('direction')}
      ?data-four-colour=${settings.fourColour}
      ?data-left-handed=${settings.leftHanded}
      ?data-glow=${settings.glow ?? true}
      @keydown=${keys.down}
      @keypress=${keys.follow}
      @keyup=${keys.follow}
      @pointerup=${{ handleEvent: app.gesture, capture: true }}
      @click=${{ handleEvent: app.gesture, capture: true }}
    >
      ${isMenu ? BACKDROP : nothing}${SCREENS[screen](app)}${toast(app)}
      <div class="unseen" role="status">${app.feedback.announcement}</div>
    </div>
  </div>`;
}
