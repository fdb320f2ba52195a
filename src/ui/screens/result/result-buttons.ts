import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { hasNextHole } from '../../../play/game/game.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { ICONS } from '../../art/icons.js';
import { mainButtonIn } from '../../state/extras.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, iconButton, note } from '../../widgets/controls.js';
import { hasArchive, newDealButton, todaysDailyButton } from '../../widgets/new-game.js';
import { canShare, pressWithName, typedName } from './name-field.js';
import type { Ended } from './result-figures.js';

type Screen = ScreenOf<'table'>;

function otherButtons(view: View, actions: Actions, screen: Screen, table: Ended): unknown[] {
  const { say } = view.words;
  const { may, state, rivals } = table;
  const { isDated } = kindOf(state);
  const link = (name: 'statistics' | 'archive'): TemplateResult =>
    button(say(name === 'archive' ? name : 'records'), () => actions.show({ name, back: screen }));
  return [
    when(rivals.length && view.allows('review'), () => button(say('review'), actions.review)),
    when(may.undo, () => button(say('undo'), () => actions.command({ type: 'undo' }))),
    when(may.retry, () => button(say('tryAgain'), () => actions.command({ type: 'retry' }))),
    when(isDated, () => link('statistics')),
    when(isDated && hasArchive(view), () => link('archive')),
  ];
}

/** The buttons that scripts have added. One that has become the main button leaves its note here. */
export const extraButtons = ({ extras }: View): unknown =>
  extras
    .flatMap(({ resultButton }) => resultButton ?? [])
    .map((extra) => {
      const isMain = extra === mainButtonIn(extras);
      return html`<div class="extra" dir="auto" aria-live="polite">
        ${isMain ? note(extra.note) : button(extra.label, extra.press, extra.quiet ? 'quiet' : '')}
      </div>`;
    });

const eventButton = (label: string, press: (event: Event) => void, look = ''): TemplateResult =>
  html`<button class="button ${look}" @click=${press}>${label}</button>`;

/** One main button, and beside it only what must stay one press. The rest unfolds. */
export function resultButtons(
  view: View,
  actions: Actions,
  screen: Screen,
  table: Ended,
): TemplateResult {
  const { words, isNewDailyReady } = view;
  const { say } = words;
  const { game, state, rivals } = table;
  const { isUnfolded = false, isFirst } = screen;
  const share = (look?: string): unknown =>
    when(canShare(view, table), () =>
      eventButton(say('share'), (event) => actions.share(typedName(event)), look),
    );
  const onward = (look?: string): unknown => {
    if (isFirst) return button(say('continue'), actions.back, look);
    if (hasNextHole(game)) return button(say('nextHole'), actions.nextHole, look);
    return (isNewDailyReady ? todaysDailyButton : newDealButton)(view, actions, look);
  };
  const leadsWithShare = canShare(view, table) && (kindOf(state).isDated || rivals.length > 0);
  const buttons = leadsWithShare ? [share, onward] : [onward, share];
  const extra = mainButtonIn(view.extras);
  if (extra) {
    buttons.unshift((look) =>
      eventButton(extra.label, (event) => pressWithName(event, extra, actions), look),
    );
  }
  const shown = leadsWithShare && !extra && !isNewDailyReady && !isFirst ? 1 : 2;
  const unfold = (): void => actions.show({ ...screen, isUnfolded: !isUnfolded });
  return html`<footer>
    <div class="lead">
      ${buttons.slice(0, shown).map((draw, at) => draw(at ? '' : 'primary'))}
      ${iconButton(say('more'), ICONS.dots, unfold, { expanded: isUnfolded, look: 'more' })}
    </div>
    ${when(
      isUnfolded,
      () =>
        html`<div class="actions">
          ${buttons.slice(shown).map((draw) => draw())}${otherButtons(view, actions, screen, table)}
        </div>`,
    )}
  </footer>`;
}
