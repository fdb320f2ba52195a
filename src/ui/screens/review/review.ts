import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { isOver, type Move } from '../../../engine/position.js';
import { ICONS } from '../../art/icons.js';
import { board } from '../../board/board.js';
import { graph } from './graph.js';
import { linePane } from './line-pane.js';
import { movePane } from './move-pane.js';
import type { Pane, PaneView } from './pane.js';
import { practicePane } from './practice-pane.js';
import { isJudged, positionShown, replayShown } from '../../state/review.js';
import { summaryPane } from './summary-pane.js';
import { sums } from './sums.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { heading, iconButton } from '../../widgets/controls.js';
import { whyButton } from '../why/ask.js';

function paneOf(view: PaneView): Pane {
  const { place } = view.review;
  switch (place.pane) {
    case 'summary':
      return summaryPane(view);
    case 'move':
      return movePane(view, place);
    case 'practice':
      return practicePane(view, place);
    case 'line':
      return linePane(view, place);
  }
}

/** The panes share one layout, so the graph keeps its focus and the caption stays a live region. */
export function reviewScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'review'>,
): TemplateResult {
  const { review } = screen;
  const { words, table } = view;
  const { say } = words;
  const take = actions.stepReview;
  const { place, judged, moves } = review;
  const playFrom =
    table?.may.retry && table.game.positions === review.positions
      ? (from: Move[]) => actions.command({ type: 'retry', moves: from })
      : undefined;
  const { title, marks, caption, buttons } = paneOf({ words, review, take, playFrom });
  const back = (): TemplateResult =>
    iconButton(say('back'), ICONS.back, () => take({ type: 'back' }), { look: 'onward' });
  const progress = (): TemplateResult =>
    html`<progress aria-label=${say('thinking')} value=${judged.length / moves.length}></progress>`;
  const position = positionShown(review);
  const copy = (): TemplateResult =>
    iconButton(say(isOver(position) ? 'copyHole' : 'copyPosition'), ICONS.copy, () =>
      actions.copyReplay(replayShown(review)),
    );
  const close = (): TemplateResult => iconButton(say('close'), ICONS.close, actions.back);
  const isPlaying = place.pane === 'line' && place.isPlaying;
  return html`<div class="review" data-pane=${place.pane}>
    <header>
      ${when(place.pane !== 'summary', back)} ${heading(title)}
      ${when(view.allows('share'), copy)}${when(screen.back, close)}
      ${when(!isJudged(review), progress)}
    </header>
    ${board({ words, position, ...marks, afterWaste: whyButton(view, actions) })}
    <div class="panel">
      <div class="scroll" tabindex="0" role="group" aria-label=${title}>
        <div class="caption" aria-live=${isPlaying ? 'off' : 'polite'}>${caption}</div>
        ${sums(words, review)} ${graph({ words, review, take })}
      </div>
      <div class="actions">${buttons}</div>
    </div>
  </div>`;
}
