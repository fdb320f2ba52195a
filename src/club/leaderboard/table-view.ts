// The buttons that choose a table, and what is said round it.
import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../shared/dates.js';
import type { SeasonStandings, Standing } from '../protocol.js';
import type { ClubWords } from '../words.js';
import { icon } from './icon.js';
import { sayTrouble } from './refusals.js';
import { SPANS, type ScoreTable, type Span } from './score-table.js';
import { standingsView } from './standings-view.js';

function turnTo(table: ScoreTable, span: Span, date?: string): void {
  table.choose(span, date);
  void table.load();
}

export const tabs = ({ say }: ClubWords, table: ScoreTable): TemplateResult[] =>
  SPANS.map(
    (span) =>
      html`<button
        part="tab"
        aria-pressed=${table.span === span}
        @click=${() => turnTo(table, span)}
      >
        ${say(span)}
      </button>`,
  );

function heading(words: ClubWords, table: ScoreTable): string {
  const { say } = words;
  const { span, date } = table;
  const standings = table.isCurrent ? table.standings : undefined;
  const isLatest = !table.neighbour(1);
  if (span === 'season') {
    return standings && 'season' in standings
      ? words.period(standings.season, standings.to)
      : say(span);
  }
  if (span === 'week') return isLatest ? say('thisWeek') : words.range(date, addDays(date, 6));
  const day = isLatest ? say('today') : words.day(date);
  const number = standings && 'edition' in standings && standings.edition;
  return number ? `${say('edition', { number })} · ${day}` : day;
}

function steps(words: ClubWords, table: ScoreTable): TemplateResult {
  const step = (direction: 1 | -1, label: string, path: string): TemplateResult => {
    const date = table.neighbour(direction);
    return html`<button
      class="step"
      part="button"
      aria-label=${label}
      aria-disabled=${!date}
      @click=${() => date && turnTo(table, table.span, date)}
    >
      ${icon(path)}
    </button>`;
  };
  return html`<div class="steps">
    ${step(-1, words.say('earlier'), 'M15 5l-7 7 7 7')}
    <p id="period" aria-live="polite">${heading(words, table)}</p>
    ${step(1, words.say('later'), 'M9 5l7 7-7 7')}
  </div>`;
}

const TROPHY = 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8';

/** A season's winner is shown with it, and with the next for as long as that is the latest. */
function winners(words: ClubWords, { standings, lastSeason }: ScoreTable): unknown {
  if (!standings || !('season' in standings)) return nothing;
  const isLast = !standings.finished && lastSeason?.season === standings.previous;
  const { season, to, winners }: SeasonStandings = isLast ? lastSeason : standings;
  if (!winners.length) return nothing;
  const title = words.say(winners.length > 1 ? 'winners' : 'winner', {
    season: words.period(season, to),
  });
  return html`<p class=${isLast ? 'winner earlier' : 'winner'} part="winner">
    ${icon(TROPHY)}<span><small>${title}</small> <b>${words.names(winners)}</b></span>
  </p>`;
}

function rule({ say }: ClubWords, { standings }: ScoreTable): string {
  if (!standings || 'date' in standings) return '';
  return say('week' in standings ? 'weekRule' : 'seasonRule', { n: standings.counted, days: 7 });
}

function note(words: ClubWords, table: ScoreTable): string {
  const { say } = words;
  const { standings, trouble } = table;
  if (trouble === 'no-answer') return say('offline');
  if (trouble === 'sign-in') return say('signInToSee');
  if (trouble) return sayTrouble(words, trouble);
  if (table.hasNoSeason) return say('noSeason');
  if (!standings || !table.isCurrent) return '';
  if (!standings.count) return say('open' in standings && !standings.open ? 'nobody' : 'empty');
  return 'date' in standings && !standings.entries[0]?.replay ? say('finishToWatch') : '';
}

export function tableView(
  words: ClubWords,
  table: ScoreTable,
  watch: (standing: Standing) => void,
): unknown {
  if (table.opensOn) return nothing;
  const isProblem = table.trouble === 'no-answer';
  return html`${steps(words, table)} ${winners(words, table)} ${standingsView(words, table, watch)}
    <p class=${isProblem ? 'note problem' : 'note'} role="status">${note(words, table)}</p>
    <p class="note">${rule(words, table)}</p>`;
}
