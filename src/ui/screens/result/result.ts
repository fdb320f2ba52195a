import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { HOLES_IN_ROUND } from '../../../engine/seeds.js';
import { hasNextHole } from '../../../play/game/game.js';
import { totalsOf } from '../../../play/game/reports.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { ICONS } from '../../art/icons.js';
import { seedText } from '../../messages/names.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, heading, iconButton } from '../../widgets/controls.js';
import { hasArchive, newDealButton, todaysDailyButton } from '../../widgets/new-game.js';
import { holeReport, roundReport, type Ended } from './result-figures.js';

function buttons(view: View, actions: Actions, { game, state, may }: Ended): TemplateResult {
  const { words, allows, screen } = view;
  const { say } = words;
  const isDaily = kindOf(state).isDated;
  const canShare = allows('share') && state.results.length === state.holes;
  const share = (look?: string): unknown =>
    when(canShare, () => button(say('share'), actions.share, look));
  const onward = (look?: string): unknown => {
    if (hasNextHole(game)) return button(say('nextHole'), actions.nextHole, look);
    return (view.isNewDailyReady ? todaysDailyButton : newDealButton)(view, actions, look);
  };
  const [main, other] = isDaily && canShare ? [share, onward] : [onward, share];
  const link = (name: 'statistics' | 'archive'): TemplateResult =>
    button(say(name === 'archive' ? name : 'records'), () => actions.show({ name, back: screen }));
  return html`<footer>
    <div class="lead">
      ${main('primary')}
      ${when(may.undo, () => iconButton(say('undo'), ICONS.undo, () => actions.command({ type: 'undo' })))}
    </div>
    <div class="actions">
      ${when(allows('review'), () => button(say('review'), actions.review))}
      ${when(may.retry, () => button(say('tryAgain'), () => actions.command({ type: 'retry' })))}
      ${other()}
    </div>
    ${when(
      isDaily,
      () =>
        html`<div class="links">
          ${link('statistics')}${when(hasArchive(view), () => link('archive'))}
        </div>`,
    )}
  </footer>`;
}

const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

const copyBox = ({ words }: View, text: string): TemplateResult =>
  html`<label class="copy">
    ${words.say('copyThis')}
    <textarea readonly rows="4" data-landing .value=${text} @focus=${selectAll}></textarea>
  </label>`;

function subheading(view: View, { state }: Ended, isRoundTotal: boolean): string {
  const { say, toPar } = view.words;
  const { rating } = view;
  const parts = [
    isRoundTotal && scoringOf(state).isStrokes && toPar(totalsOf(state.results).toPar),
    !isRoundTotal && view.nameOf(state),
    state.holes > 1 && seedText(state, view.typedSeed),
    say(state.rule),
    rating && say(rating),
  ];
  return parts.filter((part) => part).join(' · ');
}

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
  const isRoundTotal = state.results.length === HOLES_IN_ROUND && result.attempt === 1;
  const score = isRoundTotal ? totalsOf(state.results).score : result.score;
  const moveAside = (): void => actions.show({ name: 'table', result: 'aside' });
  return html`<div
    class="scrim ${cleared ? 'cleared' : ''} ${screen.isAfterMove ? 'arriving' : ''}"
  >
    <section class="sheet result" part="result">
      <header>
        <p class="medal">
          <b>${words.score(score, scoring)}</b><small>${words.scoreName(scoring)}</small>
        </p>
        <div>
          ${heading(isRoundTotal ? say('roundOver') : words.resultName(result))}
          <p>${subheading(view, table, isRoundTotal)}</p>
        </div>
        ${iconButton(say('seeTable'), ICONS.down, moveAside)}
      </header>
      <div class="scroll" tabindex="0" role="group" aria-label=${say('score')}>
        ${when(screen.shareText, (text) => copyBox(view, text))}
        ${(isRoundTotal ? roundReport : holeReport)(view, table)}
        <slot name="result"></slot>
      </div>
      ${buttons(view, actions, table)}
    </section>
  </div>`;
}
