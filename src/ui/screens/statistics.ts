import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULE_NAMES, type Rule } from '../../engine/rules.js';
import { topTen } from '../../play/journal/carried.js';
import { bestRoundOf, historyOf, standingOf, type HistoryRow } from '../../play/journal/totals.js';
import { SCORINGS } from '../../play/setup.js';
import type { ScreenOf } from '../screen.js';
import type { Actions, View } from '../view.js';
import { figures, note, radios, sheet } from './controls.js';
import { dataTools } from './data-tools.js';

function standing({ words, journal }: View, rule: Rule): TemplateResult {
  const { bestHole, holes, clears } = standingOf(journal, [rule]);
  const values = [
    ['bestHole', bestHole],
    ['bestRound', bestRoundOf(journal, rule)],
    ['holesPlayed', holes],
    ['clears', clears],
  ] as const;
  return figures(
    values.map(([key, value]) => [words.say(key), value === null ? '–' : words.number(value)]),
  );
}

function history({ words }: View, rows: HistoryRow[]): unknown {
  const { say } = words;
  if (!rows.length) return note(say('noHistory'));
  return html`<table class="history" aria-label=${say('history')}>
    <tr>
      ${(['score', 'ended', 'time'] as const).map((key) => html`<th scope="col">${say(key)}</th>`)}
    </tr>
    ${rows.map(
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

export function statisticsScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'statistics'>,
): TemplateResult {
  const { say } = view.words;
  const { rule, scoring } = { ...view.selection, ...screen };
  return sheet(
    view,
    actions,
    say('records'),
    html`${radios(say('rule'), RULE_NAMES, rule, (rule) => actions.show({ ...screen, rule }), say)}
      ${standing(view, rule)}
      <h3>${say('history')}</h3>
      ${radios(say('scoring'), SCORINGS, scoring, (scoring) => actions.show({ ...screen, scoring }), say)}
      ${history(view, topTen(historyOf(view.journal), rule, scoring))}
      ${dataTools(view, actions, screen)}`,
  );
}
