import { html, nothing } from 'lit';
import { addDays } from '../../../src/shared/dates.js';
import type { ClubView, TableKind, TableRow, TableView } from '../answers.js';
import { PAGE, type Desk } from '../desk.js';
import { download } from '../requests.js';
import { button, choices, flagTag, moreButton, playerButton, tag, type View } from './controls.js';
import { fileNameOf, sayCount, sayDates, sayList, sayStrokes } from './words.js';

const KINDS = { day: 'Day', week: 'Week', season: 'Season' };

function ruleOf(kind: TableKind, { counted }: TableView): string {
  if (kind === 'day') return 'Fewest strokes first.';
  const rule = `Each player’s best ${sayCount(counted, 'day')} count: more days first, then fewer strokes.`;
  return kind === 'week' ? rule : `${rule} A tie goes to the better score on the latest day.`;
}

function steps(desk: Desk, table: TableView): View {
  const step = (label: string, path: string, date: string | null): View =>
    html`<button
      type="button"
      class="step"
      aria-label=${label}
      aria-disabled=${!date}
      @click=${() => date && desk.go({ date, top: PAGE })}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>
    </button>`;
  return html`<div class="steps">
    ${step('Earlier', 'M12 4 6 10l6 6', table.previous)}
    <h2>${sayDates(desk.place.kind, table)}</h2>
    ${step('Later', 'm8 4 6 6-6 6', table.next)}
  </div>`;
}

function outcomeView(desk: Desk, { today }: ClubView, table: TableView): View {
  const { winners, previousWinners, previous, to } = table;
  if (winners.length) {
    return html`<p class="winner">
      <small>${winners.length > 1 ? 'Joint winners' : 'Winner'}</small
      ><bdi>${sayList(winners)}</bdi>
    </p>`;
  }
  if (desk.place.kind === 'season' && addDays(to, 1) === today) {
    return html`<p class="warning">
      Its last day takes scores until midnight. Then it has a winner.
    </p>`;
  }
  if (!previous || !previousWinners.length) return nothing;
  return html`<p class="warning">
    <span
      >Last season was won by <strong><bdi>${sayList(previousWinners)}</bdi></strong
      >.</span
    >
    ${button('See it', () => desk.go({ date: previous, top: PAGE }))}
  </p>`;
}

function fairPlayView(desk: Desk, { rows, count }: TableView): View {
  const { status, progress, verdicts } = desk.fairPlay;
  if (status === 'failed') {
    return html`<p>Fair play could not be checked.</p>
      ${button('Try again', () => desk.go({}))}`;
  }
  const marked = rows
    .filter(({ id }) => verdicts.has(id))
    .map((row) => html`<p>${playerButton(desk, row)} ${flagTag(desk, row.id)}</p>`);
  if (status === 'judging') {
    const { done, total } = progress;
    return html`<label>
        Checking fair play${total ? `: ${done} of ${sayCount(total, 'hole')}` : '…'}
        <progress max=${total || 1} value=${done}></progress>
      </label>
      ${marked}`;
  }
  const among = rows.length < count ? ` in the top ${rows.length}` : '';
  return marked.length
    ? html`<p>
          <strong>Fair play: ${sayCount(marked.length, 'player')} marked${among}.</strong> Only you
          see this.
        </p>
        ${marked}`
    : html`<p>
        Fair play: nobody${among} is marked. A player is judged once they have five holes.
      </p>`;
}

const isPartedByCountback = ({ days, strokes, place }: TableRow, rows: TableRow[]): boolean =>
  rows.some((other) => other.days === days && other.strokes === strokes && other.place !== place);

function rowsView(desk: Desk, rows: TableRow[]): View {
  const hasDays = desk.place.kind !== 'day';
  const marksGuests = rows.some(({ kind }) => kind !== 'guest');
  return html`<table>
    <thead>
      <tr>
        <th scope="col">Place</th>
        <th scope="col" class="who">Player</th>
        ${hasDays ? html`<th scope="col">Days</th>` : nothing}
        <th scope="col">Strokes</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            <td>${row.place}</td>
            <th scope="row" class="who">
              ${playerButton(desk, row)}
              ${marksGuests && row.kind === 'guest' ? tag('Guest') : nothing}
              ${isPartedByCountback(row, rows) ? tag('On countback') : nothing}
              ${flagTag(desk, row.id)}
            </th>
            ${hasDays ? html`<td>${row.days}</td>` : nothing}
            <td><strong>${sayStrokes(row.strokes)}</strong></td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

const leftOutView = (desk: Desk, { leftOut }: TableView): View =>
  leftOut.length
    ? html`<section class="sheet">
        <h2>Taken off this table</h2>
        <ul class="rows">
          ${leftOut.map(
            (player) =>
              html`<li>
                ${playerButton(desk, player)} ${tag(player.isBanned ? 'Banned' : 'Score removed')}
              </li>`,
          )}
        </ul>
      </section>`
    : nothing;

function tableView(desk: Desk, club: ClubView, table: TableView): View {
  const { kind } = desk.place;
  const { rows, count, from: date } = table;
  if (!count)
    return html`${steps(desk, table)} ${outcomeView(desk, club, table)}
      <p class="note">No scores.</p>`;
  const save = (): Promise<void> =>
    download(fileNameOf(club, `${kind} ${date}.csv`), { view: 'csv', kind, date });
  return html`${steps(desk, table)} ${outcomeView(desk, club, table)}
    <div class="fair-play">${fairPlayView(desk, table)}</div>
    <div class="summary">
      <p>${sayCount(count, 'player')}</p>
      ${button('Download CSV', () => desk.run(save))}
    </div>
    ${rowsView(desk, rows)} ${moreButton(desk, rows.length, count)}
    <p class="note">${ruleOf(kind, table)}</p>`;
}

export function tablesTab(desk: Desk, club: ClubView): View {
  const { table = '', place } = desk;
  const isTable = typeof table !== 'string';
  // The other kinds of table open at the last day of this one.
  const latest = isTable && table.to < club.today ? table.to : club.today;
  const choose = (kind: TableKind): Promise<void> => {
    const date = kind === 'season' && club.season && latest > club.season ? club.season : latest;
    return desk.go({ kind, date, top: PAGE });
  };
  return html`<section class="sheet">
      <div class="segments">${choices(KINDS, place.kind, choose)}</div>
      ${isTable ? tableView(desk, club, table) : html`<p class="note">${table}</p>`}
    </section>
    ${isTable ? leftOutView(desk, table) : nothing}`;
}
