import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { HistoryRow } from '../../../play/journal/totals.js';
import { golfScore } from '../../../play/journal/statistics.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { icon, ICONS } from '../../art/icons.js';
import { describeHelp } from '../../messages/narration.js';
import type { Actions, View } from '../../state/view.js';
import { calmName, markedStrokes } from '../../widgets/marks.js';

const detail = (text?: string): unknown => when(text, () => html`<small>${text}</small>`);

function historyRow(
  view: View,
  actions: Actions,
  row: HistoryRow,
  namesRule: boolean,
): TemplateResult {
  const { words } = view;
  const { say } = words;
  const { rule, score, scoring, won, endedAt, seconds, fact } = row;
  const { isStrokes, isStaked } = scoringOf(row);
  const isLost = isStaked ? score < 0 : !won;
  const golf = isStrokes ? golfScore(rule, score) : undefined;
  const game = fact && view.nameOf({ ...fact, deal: fact.ending.deal });
  const reviewed = view.allows('review') ? fact : undefined;
  // The whole row takes a tap. Its button is for the keyboard, whose click rises to the row.
  return html`<tr
    class=${isLost ? 'lost' : ''}
    @click=${reviewed && (() => actions.review(reviewed))}
  >
    <td>${golf ? markedStrokes(words, golf) : html`<b>${words.score(score, scoring)}</b>`}</td>
    <td>
      <b>${golf ? calmName(words, golf) : say(scoring)}</b>
      ${when(isLost, () => html`<span>${say('notWon')}</span>`)}
      <small
        >${when(game, () => html`<bdi>${game}</bdi>`)}
        ${when(namesRule, () => html`<span>${say(rule)}</span>`)}
        <span>${words.moment(endedAt)}</span></small
      >
      ${detail(fact && describeHelp(words, [fact.ending]))}
    </td>
    <td>
      ${words.duration(seconds)}${when(
        reviewed && game,
        (game) =>
          html`<button aria-label=${say('reviewOf', { game })}>${icon(ICONS.next)}</button>`,
      )}
    </td>
  </tr>`;
}

/** Finished holes. A row opens its review, if the hole's moves were kept. */
export const historyTable = (
  view: View,
  actions: Actions,
  label: string,
  rows: HistoryRow[],
): TemplateResult =>
  html`<table class="history" aria-label=${label}>
    <tr>
      ${(['score', 'ended', 'time'] as const).map(
        (key) => html`<th scope="col">${view.words.say(key)}</th>`,
      )}
    </tr>
    ${rows.map((row) =>
      historyRow(
        view,
        actions,
        row,
        rows.some(({ rule }) => rule !== row.rule),
      ),
    )}
  </table>`;
