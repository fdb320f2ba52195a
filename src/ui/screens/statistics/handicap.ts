import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { HANDICAP_HOLES, LEAST_HOLES } from '../../../caddie/handicap.js';
import { describeHabitCost } from '../../messages/lesson.js';
import { countedHoles, habitIn, handicapAt, TREND_LENGTH } from '../../state/handicap.js';
import type { OwnFault } from '../../state/handicap.js';
import type { Actions, View } from '../../state/view.js';
import { button, note } from '../../widgets/controls.js';
import { trendLine } from './statistics-charts.js';

const FAULTS_OFFERED = 3;

const faultButtons = (view: View, actions: Actions, faults: OwnFault[]): TemplateResult[] =>
  faults.slice(0, FAULTS_OFFERED).map(({ fact, index }) => {
    const game = view.nameOf({ ...fact, deal: fact.ending.deal });
    const label = view.words.say('tryFault', { game, n: index + 1 });
    return button(label, () => actions.review(fact, index));
  });

/** The handicap, its trend and the habit that does it most harm. They are of all games alike. */
export function handicap(view: View, actions: Actions): TemplateResult {
  const { words } = view;
  const { say } = words;
  const holes = countedHoles(view, TREND_LENGTH);
  const missing = LEAST_HOLES - holes.length;
  const length = Math.min(Math.max(1 - missing, 0), TREND_LENGTH);
  const trend = holes.slice(0, length).map((_, age) => handicapAt(holes, age) ?? undefined);
  const [now] = trend;
  const about = say('handicapFrom', { n: Math.min(holes.length, HANDICAP_HOLES) });
  return html`<section class="handicap" aria-busy=${holes.some(({ verdict }) => !verdict)}>
    <h3>${say('handicap')} ${when(now !== undefined, () => html`<b>${words.number(now!)}</b>`)}</h3>
    ${note(missing > 0 ? say('handicapLacks', { n: missing }) : now === undefined ? say('trendWaiting') : about)}
    ${when(length > 1, () => trendLine(words, trend))}
    ${when(
      habitIn(holes),
      ([lesson, lost]) =>
        html`<h3>${say('costliestHabit')}</h3>
          <p>
            <b>${say(`habit-${lesson.habit}`)}</b><br />
            ${say(`cure-${lesson.habit}`)}
          </p>
          ${note(describeHabitCost(words, lesson, lost))}
          <div class="links">${faultButtons(view, actions, lesson.faults)}</div>`,
    )}
  </section>`;
}
