import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { resultsOf } from '../../../play/game/game.js';
import { totalsOf } from '../../../play/game/reports.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { ICONS } from '../../art/icons.js';
import { describeHandicapChange } from '../../messages/lesson.js';
import { describeMilestone } from '../../messages/milestone.js';
import { seedText } from '../../messages/names.js';
import { describeClear, describeHelp, joined } from '../../messages/narration.js';
import { holesBehindResult } from '../../state/handicap.js';
import { milestonesOf, type Milestone } from '../../state/milestones.js';
import type { ScreenOf } from '../../state/screen.js';
import { isRoundTotal } from '../../state/standings.js';
import type { Actions, View } from '../../state/view.js';
import { heading, iconButton, note } from '../../widgets/controls.js';
import { scorecard } from '../../widgets/scorecard.js';
import { comparison } from './comparison.js';
import { nameField } from './name-field.js';
import { extraButtons, resultButtons } from './result-buttons.js';
import { resultFigures, type Ended } from './result-figures.js';
import { confetti, scene, skipShow } from './scene.js';

const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

const copyBox = ({ words }: View, text: string): TemplateResult =>
  html`<label class="copy">
    ${words.say('copyThis')}
    <textarea readonly rows="4" data-landing .value=${text} @focus=${selectAll}></textarea>
  </label>`;

function subheading(view: View, table: Ended): string {
  const { say, toPar } = view.words;
  const { state } = table;
  const total = scoringOf(state).isStrokes && toPar(totalsOf(state.results).toPar);
  const parts = [
    isRoundTotal(table) ? total : view.nameOf(state),
    state.holes > 1 && seedText(state, view.typedSeed),
    say(state.rule),
    view.rating && say(view.rating),
  ];
  return joined(parts, ' · ');
}

/** What must be said with the score, or it would mislead. */
function caveats({ words }: View, table: Ended): unknown[] {
  const { game, state, ending } = table;
  if (isRoundTotal(table))
    return [
      describeHelp(
        words,
        resultsOf(game).map(({ ending }) => ending),
      ),
    ];
  return [
    describeHelp(words, [ending]),
    state.attempt > 1 && words.say('firstStands', { n: state.results[state.hole - 1].score }),
  ];
}

/** Its room is kept from the start, so that nothing moves when the caddie has judged. */
function handicapNews(view: View): unknown {
  const holes = holesBehindResult(view);
  return when(
    holes.length,
    () => html`<p class="news" aria-live="polite">${describeHandicapChange(view.words, holes)}</p>`,
  );
}

const badges = (view: View, table: Ended, milestones: Milestone[]): TemplateResult =>
  html`<div class="milestones">
    ${milestones.map((milestone) => html`<p>${describeMilestone(view, table, milestone)}</p>`)}
  </div>`;

/** One card: the score, one line of comparison, the reasons to come back, and one main button. */
export function resultSheet(
  view: View,
  actions: Actions,
  screen: ScreenOf<'table'>,
  table: Ended,
): TemplateResult {
  const { words } = view;
  const { say } = words;
  const { result, state } = table;
  const { scoring, cleared } = result;
  const isTotal = isRoundTotal(table);
  const score = isTotal ? totalsOf(state.results).score : result.score;
  const moveAside = (): void => actions.show({ name: 'table', result: 'aside' });
  const milestones = milestonesOf(view, table);
  const isFestive = cleared || milestones.length > 0;
  const streak = milestones.find(({ name }) => name === 'streakReached');
  const looks = [
    cleared && 'cleared',
    streak && 'streak',
    isFestive && 'festive',
    screen.isAfterMove && 'arriving',
  ];
  return html`<div class="scrim ${joined(looks, ' ')}" @click=${skipShow} @keydown=${skipShow}>
    <section class="sheet result" part="result">
      ${scene(result, streak && words.number(streak.n))}
      <header>
        <p class="medal" ?data-long=${Math.abs(score) >= 1000}>
          <b>${words.score(score, scoring)}</b><small>${words.scoreName(scoring, score)}</small>
        </p>
        <div>
          ${heading(isTotal ? say('roundOver') : words.resultName(result))}
          <p>${subheading(view, table)}</p>
          ${when(cleared && !isTotal && scoringOf(state).isStrokes, () => html`<p>${describeClear(words, result)}</p>`)}
        </div>
        ${when(!screen.isFirst, () => iconButton(say('seeTable'), ICONS.down, moveAside))}
        ${when(milestones.length, () => badges(view, table, milestones))}
      </header>
      <div class="scroll" tabindex="0" role="group" aria-label=${say('score')}>
        ${when(screen.shareText, (text) => copyBox(view, text))} ${caveats(view, table).map(note)}
        ${comparison(view, actions, table)} ${handicapNews(view)}
        ${when(state.holes > 1, () => scorecard(view, actions, table))}
        ${resultFigures(view, table, screen.isUnfolded)}
        <slot name="result"></slot>
        <div class="last">${extraButtons(view)}${nameField(view, actions, screen, table)}</div>
      </div>
      ${resultButtons(view, actions, screen, table)}
    </section>
    ${when(isFestive && screen.isAfterMove, () => confetti(cleared))}
  </div>`;
}
