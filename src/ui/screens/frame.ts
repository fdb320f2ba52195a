import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { ICONS } from '../art/icons.js';
import type { TapGuard } from '../input/tap-guard.js';
import { later } from '../later/arrival.js';
import type { Question } from '../state/extras.js';
import type { TableActions, View } from '../state/view.js';
import { button, iconButton } from '../widgets/controls.js';
import { todaysDailyButton } from '../widgets/new-game.js';
import { tableScreen } from './table/table.js';

/** What listens to every screen alike. */
export interface FrameInput {
  keys: (event: KeyboardEvent) => void;
  guard: TapGuard;
  gesture: EventListenerObject & EventListenerOptions;
  takeKeys: EventListenerObject & EventListenerOptions;
}

function screenOf(view: View, actions: TableActions): unknown {
  const { screen, table, why } = view;
  if (why) return later?.whyScreen(view, actions.all(later), why);
  if (screen.name === 'table') return table && tableScreen(view, actions, screen, table);
  return later?.screenEntry(screen)?.draw(view, actions.all(later), screen) ?? nothing;
}

/** Under the loader, while code that the player needs has not come. */
const latenessNotice = ({ words, lateness }: View, actions: TableActions): unknown =>
  lateness &&
  html`<div class="notice">
    <p>${words.say(lateness)}</p>
    ${when(lateness === 'loadFailed', () => button(words.say('loadAgain'), actions.loadAgain, 'primary'))}
  </div>`;

/** A notice takes room of its own above the screen, so that it covers nothing. */
function notice(view: View, actions: TableActions, isCovered: boolean): unknown {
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

/** The safe answer to a warning is the main one, since the press that led there may have been a slip. */
function questionOf(
  { words, helpWarning, question }: View,
  actions: TableActions,
): Question | undefined {
  if (!helpWarning) return question;
  const answers = [
    { label: helpWarning.cancel, press: () => actions.answerWarning(false) },
    { label: words.say(helpWarning.about), press: () => actions.answerWarning(true) },
  ];
  return { text: helpWarning.text, answers };
}

/** The box that every screen is drawn in. Only `.sizer` is in flow, so no screen moves the page. */
export function frame(view: View, actions: TableActions, input: FrameInput): TemplateResult {
  const { words, settings, screen } = view;
  const { keys, guard, gesture, takeKeys } = input;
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
      ?data-player-theme=${view.isPlayerTheme}
      ?data-plain=${!view.allows('scenery')}
      ?data-four-colour=${settings.fourColour}
      ?data-left-handed=${settings.leftHanded}
      ?data-glow=${settings.glow ?? true}
      @keydown=${keys}
      @pointerup=${gesture}
      @click=${gesture}
    >
      ${latenessNotice(view, actions)}${notice(view, actions, !!question)}
      <div
        class="stage"
        tabindex="-1"
        ?inert=${!!question}
        @pointerup=${takeKeys}
        @click=${takeKeys}
      >
        ${later?.screenEntry(screen)?.backdrop?.()}${screenOf(view, actions)}
      </div>
      ${question && later?.questionSheet(question)}
      <div class="unseen" role="status" .textContent=${view.announcement}></div>
    </div>
  </div>`;
}
