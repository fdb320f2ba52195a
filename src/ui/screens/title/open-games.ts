// The way back to the table, and to every other game that is under way.
import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULES } from '../../../engine/rules.js';
import { isRoundOver, resultsOf, type Game } from '../../../play/game/game.js';
import { isNamed } from '../../../play/journal/facts.js';
import { isWaiting } from '../../../play/journal/lookup.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { ICONS } from '../../art/icons.js';
import { roundName } from '../../messages/names.js';
import type { Words } from '../../messages/words.js';
import type { ScreenOf } from '../../state/screen.js';
import type { Actions, View } from '../../state/view.js';
import { button, confirmation, iconButton } from '../../widgets/controls.js';

/** With more than this, the older ones wait behind a press. */
const MOST_SHOWN = 4;

/** A round's total over the holes that have ended, or else how far the hole has got. */
function scoreSoFar(words: Words, game: Game): string {
  const { log, position } = game;
  const results = kindOf(log).holes > 1 ? resultsOf(game) : [];
  if (!results.length) return words.say('leftOf', { n: position.cardsLeft });
  const total = results.reduce((sum, { ending }) => sum + ending.score, 0);
  return scoringOf(log).isStrokes
    ? words.toPar(total - results.length * RULES[log.rule].par)
    : `${words.say(log.scoring)} ${words.score(total, log.scoring)}`;
}

/** "Standard · Mar 3 · 3 over par", less the date if the name has it. */
function detailsOf({ words, daily }: View, game: Game, name: string): string {
  const { log } = game;
  const date = words.date(kindOf(log).isDated ? log.seed : daily.dateAt(log.dealtAt));
  const parts = [words.say(log.rule), !name.includes(date) && date, scoreSoFar(words, game)];
  return parts.filter(Boolean).join(' · ');
}

function gameRow(
  view: View,
  actions: Actions,
  screen: ScreenOf<'title'>,
  game: Game,
  isLead: boolean,
): TemplateResult {
  const { say } = view.words;
  const { id } = game.log;
  const isOnTable = id === view.table?.game.log.id;
  const verb = say(isRoundOver(game) && !isOnTable ? 'scorecard' : 'continue');
  const stage = isRoundOver(game) ? say('roundOver') : view.nameOf(game.log);
  const name = [roundName(game.log, view.journal), stage].filter(Boolean).join(' · ');
  const details = detailsOf(view, game, name);
  const label = isLead
    ? html`<span>${verb}</span> <small>${name}</small>`
    : html`<span class="unseen">${verb}</span> <span>${name}</span>`;
  const saved = view.journal.games.get(id);
  const ask = (discarding?: string): void => actions.show({ ...screen, discarding });
  const discard = (): void => {
    actions.discard(id);
    ask();
  };
  return html`<div class="wide open-game">
    ${button(
      html`${label} <small>${details}</small>`,
      () => (isOnTable ? actions.show({ name: 'table' }) : actions.resume(id)),
      isLead ? 'primary' : '',
    )}
    ${when(view.allows('menu') && saved && isWaiting(view.journal, saved), () =>
      iconButton(`${say('discard')}: ${name} · ${details}`, ICONS.bin, () => ask(id)),
    )}
    ${when(id === screen.discarding, () => {
      const question = say(isNamed(id) ? 'confirmSetAside' : 'confirmDiscard');
      return confirmation(view, question, [say('discard'), discard], ask);
    })}
  </div>`;
}

export function openGames(
  view: View,
  actions: Actions,
  screen: ScreenOf<'title'>,
  games: Game[],
  lead?: Game,
): TemplateResult {
  const { daily, words } = view;
  // Today's daily has no other button, so it is never folded away.
  const todays = games.find(({ log }) => log.id === daily.idOn(daily.today));
  const ordered = [...new Set([lead, todays, ...games])].filter((game) => !!game);
  const isFolded = games.length > MOST_SHOWN && !screen.showsAllGames;
  const shown = isFolded ? ordered.slice(0, MOST_SHOWN - 1) : ordered;
  return html`${shown.map((game) => gameRow(view, actions, screen, game, game === lead))}
  ${when(isFolded, () =>
    button(
      words.say('moreGames', { n: games.length - shown.length }),
      () => actions.show({ ...screen, showsAllGames: true }),
      'wide',
    ),
  )}`;
}
