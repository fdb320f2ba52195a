import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { hasNextHole, hasResult, type Game } from '../../../play/game/game.js';
import { holeKey, isFinished } from '../../../play/journal/facts.js';
import { isTouched } from '../../../play/game/log.js';
import { addDays } from '../../../shared/dates.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { cardFace } from '../../art/card.js';
import { flag, horizon } from '../../art/course.js';
import { icon, ICONS } from '../../art/icons.js';
import { dailyName } from '../../messages/names.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button } from '../../widgets/controls.js';
import { dealChoices } from './deal-choices.js';
import { openGames } from './open-games.js';
import { hasArchive, newDealButton, openDaily } from '../../widgets/new-game.js';

const FRESH_DAYS = 7;

/** The course behind the menus. */
export const backdrop = (): TemplateResult =>
  html`<div class="backdrop"><div class="horizon">${horizon()}</div></div>
    ${flag('')}`;

const isPlayedOut = (game: Game): boolean => game.over && hasResult(game) && !hasNextHole(game);

/** A game that was left long ago, or another series' daily, does not come before today's. */
const isFresh = ({ daily, journal }: View, { log }: Game): boolean =>
  (!kindOf(log).isDated || daily.owns(log)) &&
  daily.dateAt(journal.games.get(log.id)?.savedAt ?? 0) > addDays(daily.today, -FRESH_DAYS);

function dailyButton(view: View, actions: Actions, isDone: boolean, look: string): TemplateResult {
  const { words, daily, journal } = view;
  const { say, number } = words;
  const { current, best } = daily.streak(journal);
  const isOwn = daily.series || daily.edition(daily.today);
  const caption = best
    ? `${say('streak')} ${number(current)} · ${say('bestStreak')} ${number(best)}`
    : say('dailyAbout');
  const name = isOwn ? dailyName(words, daily.setup(), daily) : say('daily');
  const open = (): void =>
    isDone ? actions.showResult(daily.idOn(daily.today)) : openDaily(view, actions);
  return button(html`<span>${name}</span> <small>${caption}</small>`, open, look);
}

function gameButtons(view: View, actions: Actions, screen: ScreenOf<'title'>): TemplateResult {
  const { words, table, daily, journal, selection } = view;
  const onTable = table?.game;
  const others = view.offers().filter(({ log }) => log.id !== onTable?.log.id);
  const todaysId = daily.idOn(daily.today);
  const isDailyDone = isFinished(journal.holes.get(holeKey({ game: todaysId, hole: 1 })));
  const canChoose = view.allows('menu');
  // The daily's own button leads back to its result.
  const hasOwnButton = (game: Game): boolean =>
    canChoose && game.log.id === todaysId && isPlayedOut(game);
  const games = (onTable ? [onTable, ...others] : others).filter((game) => !hasOwnButton(game));
  // One thing leads: a game to go on with, else today's daily, else a round.
  const unfinished = games.filter(
    (game) => !isPlayedOut(game) && (game === onTable || isFresh(view, game)),
  );
  const begun = unfinished.find(({ log }) => isTouched(log));
  const todays = isDailyDone ? undefined : games.find(({ log }) => log.id === todaysId);
  const lead = canChoose ? (begun ?? todays ?? unfinished[0]) : games[0];
  const start = (mode: 'round' | 'single', look: string): TemplateResult =>
    button(words.say(mode), () => actions.start({ ...selection, mode }), look);
  const newGames = (): unknown[] => [
    when(!todays, () =>
      dailyButton(view, actions, isDailyDone, lead || isDailyDone ? 'wide' : 'primary'),
    ),
    start('round', lead || !isDailyDone ? 'half' : 'primary half'),
    start('single', 'half'),
  ];
  return html`<div class="actions">
    ${openGames(view, actions, screen, games, lead)}
    ${when(onTable && hasNextHole(onTable) && !onTable.over, () =>
      button(words.say('nextHole'), actions.nextHole, 'wide'),
    )}
    ${canChoose ? newGames() : newDealButton(view, actions)}
  </div>`;
}

export function titleScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'title'>,
): TemplateResult {
  const { say } = view.words;
  const link = (
    label: string,
    name: 'settings' | 'help' | 'statistics' | 'archive',
  ): TemplateResult =>
    button(html`${icon(ICONS[name])}<small>${label}</small>`, () =>
      actions.show({ name, back: screen }),
    );
  return html`<div class="title">
    <div class="sheet menu">
      <div class="logo" tabindex="-1" data-landing>
        <slot name="title">
          <div class="fan">${['JC', 'QH', 'KS', 'AD'].map((card) => cardFace(card))}</div>
          <h2 dir="auto">${view.daily.name ?? say('title')}</h2>
        </slot>
      </div>
      ${gameButtons(view, actions, screen)}
      ${view.allows('menu') ? dealChoices(view, actions, screen) : nothing}
      <div class="pages">
        ${link(say('help'), 'help')} ${link(say('records'), 'statistics')}
        ${when(hasArchive(view), () => link(say('archive'), 'archive'))}
        ${link(say('settings'), 'settings')}
      </div>
    </div>
  </div>`;
}
