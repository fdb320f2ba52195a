import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { ICONS } from '../art/icons.js';
import type { TapGuard } from '../input/tap-guard.js';
import type { Actions, View } from '../state/view.js';
import { answerScreen } from './answer/answer.js';
import { archiveScreen } from './archive/archive.js';
import { iconButton } from '../widgets/controls.js';
import { helpScreen } from './help/help.js';
import { todaysDailyButton } from '../widgets/new-game.js';
import { puzzleScreen } from './puzzle/puzzle.js';
import { questionOf, questionSheet } from './question.js';
import { reviewScreen } from './review/review.js';
import { settingsScreen } from './settings/settings.js';
import { statisticsScreen } from './statistics/statistics.js';
import { tableScreen } from './table/table.js';
import { backdrop, titleScreen } from './title/title.js';

/** What listens to every screen alike. */
export interface FrameInput {
  keys: (event: KeyboardEvent) => void;
  guard: TapGuard;
  gesture: EventListenerObject & EventListenerOptions;
  takeKeys: EventListenerObject & EventListenerOptions;
}

function screenOf(view: View, actions: Actions): unknown {
  const { screen, table } = view;
  switch (screen.name) {
    case 'blank':
      return nothing;
    case 'table':
      return table && tableScreen(view, actions, screen, table);
    case 'review':
      return reviewScreen(view, actions, screen);
    case 'puzzle':
      return puzzleScreen(view, actions, screen.puzzle);
    case 'answer':
      return table && answerScreen(view, actions, screen.contest, table);
    case 'title':
      return titleScreen(view, actions, screen);
    case 'settings':
      return settingsScreen(view, actions, screen);
    case 'help':
      return helpScreen(view, actions);
    case 'statistics':
      return statisticsScreen(view, actions, screen);
    case 'archive':
      return archiveScreen(view, actions, screen);
  }
}

/** A notice takes room of its own above the screen, so that it covers nothing. */
function notice(view: View, actions: Actions, isCovered: boolean): unknown {
  const { say } = view.words;
  const offersDaily = view.offersNewDaily && view.screen.name === 'table' && !view.table?.game.over;
  return when(
    view.notice ?? offersDaily,
    () =>
      html`<div class="notice" ?inert=${isCovered}>
        <p>${view.notice ?? say('newDaily')}</p>
        ${when(!view.notice, () => todaysDailyButton(view, actions, 'primary'))}
        ${iconButton(say('close'), ICONS.close, actions.closeNotice)}
      </div>`,
  );
}

/** The box that every screen is drawn in. Only `.sizer` is in flow, so no screen moves the page. */
export function frame(view: View, actions: Actions, input: FrameInput): TemplateResult {
  const { words, settings, screen } = view;
  const { keys, guard, gesture, takeKeys } = input;
  const isMenu = !['blank', 'table', 'review', 'puzzle'].includes(screen.name);
  const question = questionOf(view, actions);
  return html`<div
    class="box"
    ?data-fullscreen=${view.isFullscreen}
    @pointerdown=${guard}
    @click=${guard}
    @focusout=${guard.focusMoved}
  >
    <div class="sizer"></div>
    <div
      class="frame"
      part="table"
      role="group"
      aria-label=${words.say('title')}
      tabindex="-1"
      lang=${words.locale}
      dir=${words.say('direction')}
      ?data-blank=${screen.name === 'blank'}
      data-theme=${view.theme}
      ?data-plain=${!view.allows('scenery')}
      ?data-four-colour=${settings.fourColour}
      ?data-left-handed=${settings.leftHanded}
      ?data-glow=${settings.glow ?? true}
      @keydown=${keys}
      @pointerup=${gesture}
      @click=${gesture}
    >
      ${notice(view, actions, !!question)}
      <div
        class="stage"
        tabindex="-1"
        ?inert=${!!question}
        @pointerup=${takeKeys}
        @click=${takeKeys}
      >
        ${when(isMenu, backdrop)}${screenOf(view, actions)}
      </div>
      ${when(question, questionSheet)}
      <div class="unseen" role="status" .textContent=${view.announcement}></div>
    </div>
  </div>`;
}
