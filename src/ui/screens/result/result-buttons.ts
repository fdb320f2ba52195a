import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { hasNextHole } from '../../../play/game/game.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { icon, ICONS } from '../../art/icons.js';
import { mainButtonIn } from '../../state/extras.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, note } from '../../widgets/controls.js';
import { hasArchive, newDealButton, todaysDailyButton } from '../../widgets/new-game.js';
import { canShare, pressShare, pressWithName, sender, typedName } from './name-field.js';
import type { Ended } from './result-figures.js';

type Screen = ScreenOf<'table'>;

/** Draws a button with a look, such as `primary`. */
type Offer = (look?: string) => unknown;

/** How many buttons stand beside More, under the main one. */
const SECOND_ROW = 2;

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

const offer =
  (label: string, press: (event: Event) => unknown, kind = ''): Offer =>
  (look = '') =>
    html`<button class="button ${kind} ${look}" @click=${press}>${label}</button>`;

/** The way to another game, if the page has one. */
function onward(view: View, actions: Actions, screen: Screen, table: Ended): Offer | undefined {
  const { say } = view.words;
  if (screen.isFirst) return offer(say('continue'), () => actions.back());
  if (hasNextHole(table.game)) return offer(say('nextHole'), () => actions.nextHole());
  const draw = view.isNewDailyReady ? todaysDailyButton : newDealButton;
  return draw(view, actions) ? (look) => draw(view, actions, look) : undefined;
}

/** What the card may show without More, the most wanted first. */
function leadingOffers(view: View, actions: Actions, screen: Screen, table: Ended): Offer[] {
  const { say } = view.words;
  const { isDated } = kindOf(table.state);
  const mayShare = canShare(view, table);
  const share =
    mayShare && offer(say('share'), (event) => pressShare(event, view, actions, table), 'share');
  const picture =
    mayShare && offer(say('picture'), (event) => actions.sharePicture(typedName(event)));
  const archive =
    isDated &&
    hasArchive(view) &&
    offer(say('archive'), () => actions.show({ name: 'archive', back: screen }));
  const next = onward(view, actions, screen, table);
  const leadsWithShare = isDated || table.rivals.length > 0;
  const offers = leadsWithShare
    ? [share, next ?? archive, picture, next && archive]
    : [next, share, picture];
  return offers.flatMap((one) => one || []);
}

function otherButtons(view: View, actions: Actions, screen: Screen, table: Ended): unknown[] {
  const { say } = view.words;
  const { may, state, rivals } = table;
  return [
    when(rivals.length && view.allows('review'), () => button(say('review'), actions.review)),
    when(may.undo, () => button(say('undo'), () => actions.command({ type: 'undo' }))),
    when(may.retry, () => button(say('tryAgain'), () => actions.command({ type: 'retry' }))),
    when(kindOf(state).isDated, () =>
      button(say('records'), () => actions.show({ name: 'statistics', back: screen })),
    ),
  ];
}

/**
 * One main button, and under it what must stay one press. The rest unfolds. A script's main button
 * stands beside the game's own, which fills the row when it goes, so no other takes a new place.
 */
export function resultButtons(
  view: View,
  actions: Actions,
  screen: Screen,
  table: Ended,
): TemplateResult {
  const { isUnfolded = false } = screen;
  const [main, ...rest] = leadingOffers(view, actions, screen, table);
  const extra = mainButtonIn(view.extras);
  const post = extra && offer(extra.label, (event) => pressWithName(event, extra, actions));
  const unfold = (): void => actions.show({ ...screen, isUnfolded: !isUnfolded, isNaming: false });
  const more = html`<button class="button more" aria-expanded=${isUnfolded} @click=${unfold}>
    ${view.words.say('more')}${icon(isUnfolded ? ICONS.up : ICONS.down)}
  </button>`;
  return html`<footer>
    ${sender(view, actions, screen, table)}
    <div class="actions lead">
      ${post?.('primary half')}${main?.(post ? '' : 'primary half')}${when(!rest.length, () => more)}
    </div>
    ${when(rest.length, () => html`<div class="actions">${rest.slice(0, SECOND_ROW).map((draw) => draw())}${more}</div>`)}
    ${when(
      isUnfolded,
      () =>
        html`<div class="actions">
          ${rest.slice(SECOND_ROW).map((draw) => draw())}${otherButtons(view, actions, screen, table)}
        </div>`,
    )}
  </footer>`;
}
