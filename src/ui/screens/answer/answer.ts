// Who won a challenge, for a browser that has neither player's result.
import { html, type TemplateResult } from 'lit';
import { isTouched } from '../../../play/game/log.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { isHelped, strokesIn, type Challenge } from '../../../play/links/challenge.js';
import { rivalName, standingName } from '../../messages/rivals.js';
import type { Actions, View } from '../../state/view.js';
import { button, heading, note } from '../../widgets/controls.js';

export function answerScreen(
  view: View,
  actions: Actions,
  [challenge, answer]: [Challenge, Challenge],
  { game, state }: Snapshot,
): TemplateResult {
  const { words } = view;
  const { say } = words;
  const players = [{ ...challenge, name: challenge.name ?? say('challenger') }, answer];
  const [winner, loser] = [...players].sort((a, b) => strokesIn(a) - strokesIn(b));
  const margin = strokesIn(loser) - strokesIn(winner);
  const name = rivalName(words, winner, players);
  const score = (player: Challenge): TemplateResult =>
    html`<div ?data-won=${!!margin && player === winner}>
      <dt>${standingName(words, { rival: player, helped: isHelped(player) }, players)}</dt>
      <dd dir="ltr">${words.number(strokesIn(player))}</dd>
    </div>`;
  const play = (): void => actions.show({ name: 'table' });
  return html`<section class="sheet page answer">
    <div class="scroll">
      ${note(`${state.holes > 1 ? say('round') : view.nameOf(state)} · ${say(state.rule)}`)}
      ${heading(margin ? say('rivalWon', { name, n: margin }) : say('answerTied'))}
      <dl>${players.map(score)}</dl>
      ${note(say('answerAbout'))}
      ${button(say(isTouched(game.log) ? 'continue' : 'playTheseCards'), play, 'primary')}
    </div>
  </section>`;
}
