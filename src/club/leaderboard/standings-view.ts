// A table's rows.
import { html, nothing, type TemplateResult } from 'lit';
import type { Standing } from '../protocol.js';
import type { ClubWords } from '../words.js';
import { icon } from './icon.js';
import type { ScoreTable } from './score-table.js';

type Watch = (standing: Standing) => void;

/** Level with the next player, and yet placed above them. */
const isAheadOnCountback = ({ place, days, strokes }: Standing, next?: Standing): boolean =>
  !!next && next.days === days && next.strokes === strokes && next.place !== place;

function row(
  { say, number }: ClubWords,
  watch: Watch,
  standing: Standing,
  next?: Standing,
): TemplateResult {
  const { place, name, strokes, days, replay, own, guest } = standing;
  const tags = [
    own ? say('you') : guest && say('guest'),
    isAheadOnCountback(standing, next) && say('countback'),
  ].filter(Boolean);
  const player = html`<bdi>${name}</bdi> <small>${tags.join(' · ')}</small>`;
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

export function standingsView(words: ClubWords, table: ScoreTable, watch: Watch): unknown {
  const { standings } = table;
  if (!standings?.count) return nothing;
  const { say } = words;
  const { entries, own, count } = standings;
  const isFarDown = own && !entries.some((standing) => standing.own);
  const showAll = (): void => {
    table.showAll();
    void table.load();
  };
  const more = html`<button class="all" part="button" @click=${showAll}>
    ${say('showAll', { n: count })}
  </button>`;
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
          ${'date' in standings ? nothing : html`<th scope="col">${say('days')}</th>`}
          <th scope="col">${say('strokes')}</th>
        </tr>
      </thead>
      <tbody>
        ${entries.map((standing, at) => row(words, watch, standing, entries[at + 1]))}
      </tbody>
      ${
        isFarDown
          ? html`<tfoot>
              ${row(words, watch, own)}
            </tfoot>`
          : nothing
      }
    </table>
    ${count > entries.length ? more : nothing}`;
}
