import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { button } from '../../widgets/controls.js';
import { stepper, type Pane, type PaneView } from './pane.js';
import { isAtLineEnd, movesShown, positionShown, type LinePlace } from '../../state/review.js';

function progress({ words, review }: PaneView, { index, along }: LinePlace): unknown {
  const { say } = words;
  const line = review.lines[index];
  if (!line) return say('reviewing');
  if (isAtLineEnd(review)) return html`<b>${say('lineScore', { n: line.strokes })}</b>`;
  const move = words.move(positionShown(review), line.moves[along]);
  return html`<b>${say('bestLine', { n: along + 1, total: line.moves.length })}</b>
    <p>${say('moveOf', { n: index + along + 1, move })}</p>`;
}

/** The best that could be done from a position by someone who saw the stock. */
export function linePane(view: PaneView, place: LinePlace): Pane {
  const { words, review, take, playFrom } = view;
  const { say } = words;
  const { index, along, isPlaying } = place;
  const isEnd = isAtLineEnd(review);
  const wayOn = (): unknown =>
    html`${button(say('back'), () => take({ type: 'back' }), playFrom ? '' : 'primary half')}
    ${when(playFrom, (play) => button(say('tryLine'), () => play(review.moves.slice(0, index)), 'primary half'))}`;
  const onTheWay = (): unknown =>
    html`${button(say(isPlaying ? 'pause' : 'resumeLine'), () => take({ type: 'watch' }))}
    ${when(playFrom, (play) => button(say('playOn'), () => play(movesShown(review))))}`;
  return {
    title: say('watch'),
    marks: { suggested: review.lines[index]?.moves[along] },
    caption: html`${progress(view, place)}
      <p class="note">${say('reviewNote')}</p>`,
    buttons: html`${stepper(view, along > 0, !isEnd)}${when(isEnd, wayOn, onTheWay)}`,
  };
}
