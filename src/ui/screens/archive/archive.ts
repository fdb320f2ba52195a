import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { addDays, addMonths, startOfWeek, weeksOfMonth } from '../../../shared/dates.js';
import { isWorthKeeping } from '../../../play/journal/lookup.js';
import { golfScore } from '../../../play/journal/statistics.js';
import { icon, ICONS } from '../../art/icons.js';
import { dailyName } from '../../messages/names.js';
import { firstDayOfWeek } from '../../messages/week.js';
import type { Words } from '../../messages/words.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { iconButton, note, sheet } from '../../widgets/controls.js';
import { calmName, markedStrokes } from '../../widgets/marks.js';
import { openDaily } from '../../widgets/new-game.js';

const PROGRESS = {
  unplayed: ['dayUnplayed'],
  'under-way': ['dayUnderWay', ICONS.dots],
  played: ['dayPlayed', ICONS.tick],
} as const;

const monthOf = (date: string): string => date.slice(0, 7);

/** The grid is of Gregorian months, whichever calendar the language would choose. */
const written = (words: Words, date: string, style: Intl.DateTimeFormatOptions): string =>
  words.date(date, { ...style, calendar: 'gregory' });

const dayOfMonth = ({ number }: Words, date: string): TemplateResult =>
  html`<small>${number(Number(date.slice(8)))}</small>`;

function dayButton(view: View, actions: Actions, date: string, cursor: string): TemplateResult {
  const { words, daily, journal } = view;
  const { say, number } = words;
  const result = daily.resultOn(journal, date);
  const score = result && golfScore(result.rule, result.ending.strokes);
  const [progress, picture] = PROGRESS[daily.progressOn(journal, date)];
  const label = [
    written(words, date, { dateStyle: 'long' }),
    daily.edition(date) && dailyName(words, daily.setup({ seed: date }), daily),
    score ? calmName(words, score) : say(progress),
    score && `${say('strokes')}: ${number(score.strokes)}`,
  ];
  return html`<button
    aria-current=${date === daily.today ? 'date' : nothing}
    tabindex=${date === cursor ? 0 : -1}
    data-date=${date}
    @click=${() => (result ? actions.showResult(result.game) : openDaily(view, actions, date))}
  >
    <span class="unseen">${label.filter((part) => part).join(' · ')}</span>
    <span aria-hidden="true">
      ${dayOfMonth(words, date)}${score ? markedStrokes(words, score) : picture && icon(picture)}
    </span>
  </button>`;
}

/** Where a key leads from a date, as in any date picker. */
function dateAfterKey(key: string, date: string, words: Words): string | undefined {
  const forward = words.say('direction') === 'rtl' ? -1 : 1;
  const weekStart = startOfWeek(date, firstDayOfWeek(words.pageTag));
  return {
    ArrowLeft: addDays(date, -forward),
    ArrowRight: addDays(date, forward),
    ArrowUp: addDays(date, -7),
    ArrowDown: addDays(date, 7),
    Home: weekStart,
    End: addDays(weekStart, 6),
    PageUp: addMonths(date, -1),
    PageDown: addMonths(date, 1),
  }[key];
}

export function archiveScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'archive'>,
): TemplateResult {
  const { words, daily, table, journal } = view;
  const { say } = words;
  const { today, earliest } = daily;
  const nearestOpen = (date: string): string =>
    date < earliest ? earliest : date > today ? today : date;
  const onTable = table && daily.owns(table.state) ? table.state.seed : undefined;
  const cursor = nearestOpen(screen.date ?? onTable ?? today);
  const month = written(words, cursor, { month: 'long', year: 'numeric' });
  const weeks = weeksOfMonth(cursor, firstDayOfWeek(words.pageTag));
  const yesterdays = journal.games.get(daily.idOn(addDays(today, -1)));
  const isYesterdayOpen =
    yesterdays && isWorthKeeping(journal, yesterdays) && daily.markFor(yesterdays) !== 'none';

  const turn = (label: string, path: string, months: number): TemplateResult => {
    const date = nearestOpen(addMonths(cursor, months));
    const enabled = monthOf(date) !== monthOf(cursor);
    return iconButton(label, path, () => enabled && actions.show({ ...screen, date }), { enabled });
  };
  const moveByKey = (event: KeyboardEvent): void => {
    const from = event.target as HTMLElement;
    const date = dateAfterKey(event.key, from.dataset.date ?? cursor, words);
    if (!date || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    actions.show({ ...screen, date });
    // The day may be in a month that is not yet drawn.
    const root = from.getRootNode() as ShadowRoot;
    void (root.host as LitElement).updateComplete.then(() =>
      root.querySelector<HTMLElement>('[data-date][tabindex="0"]')?.focus(),
    );
  };
  const weekday = (date: string): TemplateResult =>
    html`<th scope="col">
      <span aria-hidden="true">${written(words, date, { weekday: 'narrow' })}</span>
      <span class="unseen">${written(words, date, { weekday: 'long' })}</span>
    </th>`;
  const day = (date: string): unknown =>
    when(monthOf(date) === monthOf(cursor), () =>
      date === nearestOpen(date) ? dayButton(view, actions, date, cursor) : dayOfMonth(words, date),
    );

  return sheet(
    view,
    actions,
    say('archive'),
    html`<div class="month">
        ${turn(say('previousMonth'), ICONS.previous, -1)}
        <h3 aria-live="polite">${month}<small dir="auto">${daily.name}</small></h3>
        ${turn(say('nextMonth'), ICONS.next, 1)}
      </div>
      <table class="days" role="grid" aria-label=${month} @keydown=${moveByKey}>
        <tr>
          ${weeks[0].map(weekday)}
        </tr>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map((date) => html`<td>${day(date)}</td>`)}
            </tr>`,
        )}
      </table>
      ${note(say(isYesterdayOpen ? 'archiveNoteYesterday' : 'archiveNote'))}`,
  );
}
