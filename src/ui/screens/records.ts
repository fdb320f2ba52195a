import { html, type TemplateResult } from 'lit';
import { RULE_NAMES, type Rule } from '../../engine/rules.js';
import { SCORINGS } from '../../play/setup.js';
import { mergeRecords, NO_RECORDS, standingOf, topTen } from '../../play/storage/records.js';
import type { HistoryEntry } from '../../play/storage/records.js';
import type { App } from '../app.js';
import { downloadRecords, loadRecords } from '../host/files.js';
import { button, figures, radios, sheet, when } from './controls.js';

export function standing({ words, store }: App, rule: Rule): TemplateResult {
  const { bestHole, bestRound, holes, clears } = standingOf(store.records.read(), rule);
  const values = [
    ['bestHole', bestHole],
    ['bestRound', bestRound],
    ['holesPlayed', holes],
    ['clears', clears],
  ] as const;
  return figures(
    values.map(([key, value]) => [words.say(key), value === null ? '–' : words.number(value)]),
  );
}

function history({ words }: App, entries: HistoryEntry[]): TemplateResult {
  const { say } = words;
  if (!entries.length) return html`<p class="note">${say('noHistory')}</p>`;
  return html`<table class="history" aria-label=${say('history')}>
    <tr>
      ${(['score', 'ended', 'time'] as const).map((key) => html`<th scope="col">${say(key)}</th>`)}
    </tr>
    ${entries.map(
      ({ score, scoring, won, endedAt, seconds }) =>
        html`<tr class=${won ? '' : 'lost'}>
          <td>
            <b>${words.score(score, scoring)}</b
            >${when(!won, () => html`<small>${say('notWon')}</small>`)}
          </td>
          <td>${words.moment(endedAt)}</td>
          <td>${words.duration(seconds)}</td>
        </tr>`,
    )}
  </table>`;
}

async function importChosenFile(app: App, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  const loaded = await loadRecords(file);
  // Or choosing the same file again would not count as a change.
  input.value = '';
  if (typeof loaded === 'string') return app.reportError('import', loaded);
  app.store.records.update((records) => mergeRecords(records, loaded));
  app.notify(app.words.say('imported'));
}

function tools(app: App): TemplateResult {
  const { say } = app.words;
  const { records } = app.store;
  const confirm = (confirmingReset: boolean): void => app.edit({ confirmingReset });
  const erase = (): void => {
    records.update(() => NO_RECORDS);
    confirm(false);
  };
  if (app.draft.confirmingReset) {
    return html`<div class="actions">
      <p class="wide" tabindex="-1" data-landing>${say('confirmReset')}</p>
      ${button(say('cancel'), () => confirm(false))}${button(say('erase'), erase, 'danger')}
    </div>`;
  }
  return html`<div class="actions">
    ${button(say('export'), () => downloadRecords(records.read(), app.session.today))}
    ${button(say('import'), () => app.root.querySelector<HTMLElement>('[type=file]')?.click())}
    ${button(say('reset'), () => confirm(true))}
    <input
      type="file"
      hidden
      @change=${({ target }: Event) => importChosenFile(app, target as HTMLInputElement)}
    />
  </div>`;
}

export function recordsScreen(app: App): TemplateResult {
  const { say } = app.words;
  const { rule, scoring } = { ...app.selection, ...app.draft.history };
  return sheet(
    app,
    say('records'),
    html`${radios(say('rule'), RULE_NAMES, rule, (rule) => app.edit({ history: { rule, scoring } }), say)}
      ${standing(app, rule)}
      <h3>${say('history')}</h3>
      ${radios(say('scoring'), SCORINGS, scoring, (scoring) => app.edit({ history: { rule, scoring } }), say)}
      ${when(!app.draft.confirmingReset, () => history(app, topTen(app.store.records.read().history, rule, scoring)))}
      ${tools(app)}`,
  );
}
