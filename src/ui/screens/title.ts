import { html, type TemplateResult } from 'lit';
import { RULE_NAMES, RULES, type Rule } from '../../engine/rules.js';
import { canonicalSeed, dealNumber, LAST_DEAL } from '../../engine/seeds.js';
import { MODES } from '../../play/setup.js';
import type { App } from '../app.js';
import { cardFace } from '../art/card.js';
import { flag, HORIZON } from '../art/course.js';
import { button, heading, radios, when, type Content } from './controls.js';
import { streak } from './daily.js';
import { standing } from './records.js';
import { newDealButton } from './result.js';

/** The course behind the menus. */
export const BACKDROP = html`<div class="backdrop">${HORIZON}</div>
  ${flag('')}`;

const captioned = (label: string, caption: string): TemplateResult =>
  html`${label} <small>${caption}</small>`;

/** The way back to the table, and to a saved game if that is another one. */
function continueButtons(app: App): TemplateResult {
  const { session, words } = app;
  const { game } = session;
  const saved = session.underWay;
  const offer = (record: Parameters<typeof words.gameName>[0], go: () => void): TemplateResult =>
    button(captioned(words.say('continue'), words.gameName(record)), go, 'primary');
  return html`${game && offer(game.record, () => app.show('table'))}
  ${saved && saved.id !== game?.record.id ? offer(saved, () => session.resume(saved)) : undefined}`;
}

function modeButtons(app: App): TemplateResult[] {
  const { say, number } = app.words;
  const { current, best } = streak(app);
  const streakText = `${say('streak')} ${number(current)} · ${say('bestStreak')} ${number(best)}`;
  const isFirstChoice = !app.session.game && !app.session.underWay;
  return MODES.map((mode) =>
    button(
      mode === 'daily' ? captioned(say(mode), streakText) : say(mode),
      () => app.session.start({ ...app.selection, mode }),
      mode === 'daily' ? 'wide' : isFirstChoice && mode === 'round' ? 'primary half' : 'half',
    ),
  );
}

function dealNumberField(app: App): TemplateResult {
  const { say } = app.words;
  const open = (): void => {
    const seed = canonicalSeed((app.root.querySelector('[type=text]') as HTMLInputElement).value);
    if (seed === `${dealNumber(seed)}`) void app.session.start({ ...app.selection, seed });
    else app.notify(say('badDealNumber', { n: LAST_DEAL }));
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
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && open()}
    />
    ${button(say('open'), open)}
  </div>`;
}

function rulePicker(app: App): TemplateResult {
  const { say } = app.words;
  const { rule } = app.selection;
  const label = (name: Rule): TemplateResult =>
    html`<b>${say(name)}</b> <i>${say('parOf', { n: RULES[name].par })}</i>
      <small>${say(`${name}-about`)}</small>`;
  return html`<div class="choice">
    ${radios(say('rule'), RULE_NAMES, rule, (rule) => app.choose({ rule }), label, 'rules')}
    ${standing(app, rule)}
  </div>`;
}

export function titleScreen(app: App): Content {
  const { say } = app.words;
  const { game } = app.session;
  const canChoose = app.allows('menu');
  return html`<div class="title">
    <div class="logo">
      <div class="fan">${['JC', 'QH', 'KS', 'AD'].map((card) => cardFace(card))}</div>
      ${heading(say('title'))}
    </div>
    <div class="sheet menu">
      <div class="actions">
        ${continueButtons(app)}
        ${when(game?.hasNextHole && !game.over, () =>
          button(say('nextHole'), () => app.session.nextHole(), 'wide'),
        )}
        ${canChoose ? [modeButtons(app), dealNumberField(app)] : newDealButton(app, game?.record ?? { ...app.selection, mode: 'single' })}
      </div>
      ${when(canChoose, () => rulePicker(app))}
      <div class="links">
        ${(['settings', 'help', 'records'] as const).map((screen) =>
          button(say(screen), () => app.show(screen)),
        )}
      </div>
    </div>
  </div>`;
}
