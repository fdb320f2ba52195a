// The standings, and the buttons that choose them.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { addDays } from '../../shared/dates.js';
import { DAYS_COUNTED, type Standing } from '../protocol.js';
import type { Words } from '../words.js';
import type { Span, Table } from './score-table.js';
import { sayRejection } from './rejections.js';

export interface TableActions {
  /** Changes what the table is of, and loads that. */
  change: (change: () => void) => void;
  watch: (standing: Standing) => void;
}

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path} />`}</svg>`;

export function spanButtons(
  { say }: Words,
  table: Table,
  { change }: TableActions,
): TemplateResult[] {
  return (['day', 'week'] satisfies Span[]).map(
    (span) =>
      html`<button
        part="tab"
        aria-pressed=${table.span === span}
        @click=${() => change(() => table.choose(span))}
      >
        ${say(span)}
      </button>`,
  );
}

function heading({ say, date: sayDate, range }: Words, table: Table): string {
  const { span, date, isLatest, standings } = table;
  if (span === 'week') return isLatest ? say('thisWeek') : range(date, addDays(date, 6));
  const day = isLatest ? say('today') : sayDate(date);
  const number = table.isCurrent && standings && 'edition' in standings && standings.edition;
  return number ? `${say('edition', { number })} · ${day}` : day;
}

function steps(words: Words, table: Table, { change }: TableActions): TemplateResult {
  const step = (direction: 1 | -1, label: string, isAtEnd: boolean, path: string): TemplateResult =>
    html`<button
      class="step"
      part="button"
      aria-label=${label}
      aria-disabled=${isAtEnd}
      @click=${() => isAtEnd || change(() => table.step(direction))}
    >
      ${icon(path)}
    </button>`;
  return html`<div class="steps">
    ${step(-1, words.say('earlier'), table.isFirst, 'M15 5l-7 7 7 7')}
    <p id="period" aria-live="polite">${heading(words, table)}</p>
    ${step(1, words.say('later'), table.isLatest, 'M9 5l7 7-7 7')}
  </div>`;
}

function row({ say, number }: Words, standing: Standing, { watch }: TableActions): TemplateResult {
  const { place, name, strokes, days, replay, own, guest } = standing;
  const tag = own ? say('you') : guest && say('guest');
  const player = html`<bdi>${name}</bdi> ${tag ? html`<small>${tag}</small>` : nothing}`;
  const opener = html`<button class="watch" title=${say('watch')} @click=${() => watch(standing)}>
    <span>${player}</span>${icon('M8 5v14l11-7z')}
  </button>`;
  return html`<tr part=${own ? 'row own-row' : 'row'} aria-current=${own ? 'true' : nothing}>
    <td><span class=${place === 1 ? 'place leader' : 'place'}>${number(place)}</span></td>
    <th scope="row">${replay ? opener : player}</th>
    ${days === undefined ? nothing : html`<td>${number(days)}</td>`}
    <td>${number(strokes)}</td>
  </tr>`;
}

function rows(words: Words, table: Table, actions: TableActions): TemplateResult | typeof nothing {
  const { standings } = table;
  if (!standings?.count) return nothing;
  const { say } = words;
  const { entries, own, count } = standings;
  const isFarDown = own && !entries.some((standing) => standing.own);
  return html`<table
      part="table"
      aria-labelledby="period"
      aria-busy=${!table.isCurrent}
      tabindex="-1"
    >
      <thead>
        <tr>
          <th scope="col">${say('place')}</th>
          <th scope="col">${say('name')}</th>
          ${'week' in standings ? html`<th scope="col">${say('days')}</th>` : nothing}
          <th scope="col">${say('strokes')}</th>
        </tr>
      </thead>
      <tbody>
        ${entries.map((standing) => row(words, standing, actions))}
      </tbody>
      ${
        isFarDown
          ? html`<tfoot>
              ${row(words, { ...own, own: true }, actions)}
            </tfoot>`
          : nothing
      }
    </table>
    ${
      count > entries.length
        ? html`<button
            class="all"
            part="button"
            @click=${() => actions.change(() => table.showAll())}
          >
            ${say('showAll', { n: count })}
          </button>`
        : nothing
    }`;
}

function note(words: Words, { standings, trouble, isCurrent }: Table): string {
  const { say } = words;
  if (trouble) return trouble === 'no-answer' ? say('offline') : sayRejection(words, trouble);
  if (!standings || !isCurrent) return '';
  if (!standings.count) return say('open' in standings && !standings.open ? 'nobody' : 'empty');
  return 'date' in standings && !standings.entries[0]?.replay ? say('finishToWatch') : '';
}

export function tableView(words: Words, table: Table, actions: TableActions): TemplateResult {
  const rule = table.span === 'week' ? words.say('weekRule', { n: DAYS_COUNTED, days: 7 }) : '';
  return html`${steps(words, table, actions)}
    <p class="note">${rule}</p>
    ${rows(words, table, actions)}
    <p class=${table.trouble ? 'note problem' : 'note'} role="status">${note(words, table)}</p>`;
}
