// Who won a challenge, for a browser that has neither player's result.
import { html, type TemplateResult } from 'lit';
import { isTouched } from '../../../play/game/log.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { isHelped, strokesIn, type Challenge } from '../../../play/links/challenge.js';
import type { Contest } from '../../../play/opening/opening.js';
import { rivalName, standingName } from '../../messages/rivals.js';
import type { Actions, View } from '../../state/view.js';
import { button, heading, note } from '../../widgets/controls.js';

export function answerScreen(
  view: View,
  actions: Actions,
  { challenge, answer, isOnTable }: Contest,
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
  const title = challenge.holes.length > 1 ? say('round') : isOnTable && view.nameOf(state);
  const play = (): void => actions.show({ name: 'table' });
  return html`<section class="sheet page answer">
    <div class="scroll">
      ${note([title, say(challenge.rule)].filter(Boolean).join(' · '))}
      ${heading(margin ? say('rivalWon', { name, n: margin }) : say('answerTied'))}
      <dl>${players.map(score)}</dl>
      ${note(say(isOnTable ? 'answerAbout' : 'answerMovedOn'))}
      ${button(say(isTouched(game.log) || !isOnTable ? 'continue' : 'playTheseCards'), play, 'primary')}
    </div>
  </section>`;
}
