import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULE_NAMES } from '../../../engine/rules.js';
import { topTen } from '../../../play/journal/carried.js';
import { historyRowOf } from '../../../play/journal/totals.js';
import { SCORINGS, type Scoring } from '../../../play/setup/setup.js';
import type { Statistics } from '../../../play/journal/statistics.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { filterOf, statisticsOf } from '../../state/statistics.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, figures, note, radios, sheet, type Figure } from '../../widgets/controls.js';
import { dataTools } from './data-tools.js';
import { handicap } from './handicap.js';
import { historyTable } from './history.js';
import { hasDaily } from '../../widgets/new-game.js';
import { histogram } from './statistics-charts.js';

const GAMES = ['daily', 'all'] as const;
const RULE_CHOICES = ['all', ...RULE_NAMES] as const;
const FIRST_RECENT_ROWS = 3;
const MORE_RECENT_ROWS = 20;
const NO_FIGURE = '–';

function headline(view: View, { holes, clears, mean }: Statistics): TemplateResult {
  const { say, number, tenths, locale } = view.words;
  const { current, best } = view.daily.streak(view.journal);
  const share = holes ? (clears / holes).toLocaleString(locale, { style: 'percent' }) : NO_FIGURE;
  const list: Figure[] = [
    [say('holesPlayed', { n: holes }), number(holes)],
    [say('meanStrokes'), mean === null ? NO_FIGURE : tenths(mean)],
    [say('shareCleared'), share],
  ];
  if (hasDaily(view))
    list.push([say('streak', { n: current }), number(current)], [say('bestStreak'), number(best)]);
  return figures(list, 'figures headline');
}

function bests({ words }: View, statistics: Statistics, scoring: Scoring): TemplateResult {
  const { say, number } = words;
  // A player who counts points or money would take a bare figure for that.
  const unit = scoringOf({ scoring }).isStrokes ? '' : ` · ${say('strokes')}`;
  return figures(
    (['bestHole', 'bestRound', 'clears'] as const).flatMap((key): Figure[] => {
      const value = statistics[key];
      if (value === undefined) return [];
      const label = key === 'clears' ? say(key, { n: value ?? 0 }) : say(key) + unit;
      return [[label, value === null ? NO_FIGURE : number(value)]];
    }),
  );
}

export function statisticsScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'statistics'>,
): TemplateResult {
  const { words, daily } = view;
  const { say } = words;
  const filter = filterOf(view, screen);
  const { games, rule, scoring } = filter;
  const { recentRows = FIRST_RECENT_ROWS } = screen;
  const change = (changes: Partial<typeof screen>): void => actions.show({ ...screen, ...changes });
  const statistics = statisticsOf(view, filter);
  const { recent, history } = statistics;
  const gamesName = (value: typeof games): string =>
    value === 'all' ? say('allGames') : (daily.name ?? say('daily'));
  const ruleName = (value: typeof rule): string => say(value === 'all' ? 'allRules' : value);
  const showMore = (): void => change({ recentRows: recentRows + MORE_RECENT_ROWS });
  const recentHoles = (): TemplateResult =>
    html`<h3>${say('recent')}</h3>
      ${historyTable(view, actions, say('recent'), recent.slice(0, recentRows).map(historyRowOf))}
      ${when(
        recent.length > recentRows,
        () => html`<div class="links">${button(say('showMore'), showMore)}</div>`,
      )}`;
  const best = topTen(history, statistics.rules, scoring);

  return sheet(
    view,
    actions,
    say('records'),
    html`${when(hasDaily(view), () =>
        radios(
          say('whichGames'),
          GAMES,
          games,
          (games) => change({ games }),
          gamesName,
          'segments games',
        ),
      )}
      ${when(games === 'all', () => radios(say('rule'), RULE_CHOICES, rule, (rule) => change({ rule }), ruleName, 'segments rule-filter'))}
      ${headline(view, statistics)} ${histogram(words, statistics)}
      ${bests(view, statistics, scoring)}
      ${when(view.allows('review'), () => handicap(view, actions))}
      ${when(recent.length, recentHoles)}
      <h3>${say('history')}</h3>
      ${radios(say('scoring'), SCORINGS, scoring, (scoring) => change({ scoring }), say)}
      ${best.length ? historyTable(view, actions, say('history'), best) : note(say('noHistory'))}
      ${dataTools(view, actions, screen)}`,
  );
}
