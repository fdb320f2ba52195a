import { html, type TemplateResult } from 'lit';
import { pointsBreakdown } from '../../engine/scoring.js';
import { HOLES_IN_ROUND } from '../../engine/seeds.js';
import type { Game } from '../../play/game.js';
import { totalsOf, type HoleResult } from '../../play/reports.js';
import type { Choices } from '../../play/setup.js';
import { writeShareLink } from '../../play/share-link.js';
import type { App } from '../app.js';
import { ICONS } from '../art/icons.js';
import { shareText } from '../host/share.js';
import type { MessageKey } from '../messages/catalogue.js';
import { describeForSharing, describeResult } from '../messages/narration.js';
import {
  button,
  figures,
  heading,
  iconButton,
  when,
  type Content,
  type Figure,
} from './controls.js';
import { countdown, isNewDailyReady, playTodaysDaily, streak } from './daily.js';
import { scorecard } from './scorecard.js';

async function share(app: App, { record, results }: Game): Promise<void> {
  const { words, page, host } = app;
  const address = app.attributes.options.shareUrl ?? page.address;
  const url = writeShareLink(address, record, page.isFirst ? undefined : host.id);
  const text = describeForSharing(words, results);
  const outcome = await shareText(host.ownerDocument.defaultView ?? window, text, url);
  if (outcome === 'copied') app.notify(words.say('copied'));
  if (outcome === 'manual') app.edit({ shareText: `${text}\n${url}` });
}

/** Another game like this one, if the page lets the player have one. */
export function newDealButton(app: App, last: Choices, look?: string): Content {
  const { mode, rule, scoring, deals } = last;
  const isDaily = mode === 'daily';
  const isPinned = isDaily || app.attributes.options.choices.seed;

  return when(app.allows('menu') || !isPinned, () =>
    button(
      app.words.say(mode === 'round' ? 'newRound' : 'newDeal'),
      () =>
        app.session.start({
          rule,
          scoring,
          deals,
          ...(isDaily ? app.selection : app.chosenHere),
          mode: isDaily ? 'single' : mode,
        }),
      look,
    ),
  );
}

function holeFigures(app: App, result: HoleResult): Figure[] {
  const { say, number, duration } = app.words;
  const list: Figure[] = [
    result.scoring === 'golf'
      ? [say('par'), number(result.par)]
      : result.scoring === 'points'
        ? [say('strokes'), number(result.strokes)]
        : [say('cardsLeft'), number(result.cardsLeft)],
    [say('longestChain'), number(result.longestChain)],
    [say('time'), duration(result.seconds)],
  ];
  if (result.scoring === 'casino') list.push([say('balance'), number(result.balance)]);
  if (result.mode === 'daily') {
    const { current, best } = streak(app);
    list.push([say('streak'), number(current)], [say('bestStreak'), number(best)]);
  }
  return list;
}

const bonuses = ({ words }: App, game: Game): TemplateResult =>
  figures(
    Object.entries<number>({ ...pointsBreakdown(game.positions, game.seconds) }).map(
      ([part, points]) => [words.say(part as MessageKey), words.signed(points)],
    ),
    'ledger',
  );

function actions(app: App, game: Game, isRoundOver: boolean): TemplateResult {
  const { session } = app;
  const { say } = app.words;
  const { mode } = game.record;
  const canShare = app.allows('share') && (mode !== 'round' || isRoundOver);
  const onward = game.hasNextHole
    ? button(say('nextHole'), () => session.nextHole(), 'primary')
    : isNewDailyReady(app)
      ? button(say('playDaily'), () => playTodaysDaily(app), 'primary')
      : newDealButton(app, game.record, 'primary');
  return html`<div class="actions">
    ${onward} ${when(app.allows('review'), () => button(say('review'), () => app.show('review')))}
    ${when(session.canRetry, () => button(say('tryAgain'), () => session.retry()))}
    ${when(canShare, () => button(say('share'), () => share(app, game)))}
    ${when(session.canUndo, () => iconButton(say('undo'), ICONS.undo, () => session.undo()))}
  </div>`;
}

const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

export function resultSheet(app: App, game: Game): TemplateResult {
  const { words, draft } = app;
  const { say } = words;
  const result = game.result(app.session.balance);
  const { mode, scoring, attempt, cleared } = result;
  const { results } = game;
  const isRoundOver = results.length === HOLES_IN_ROUND;
  const showsTotal = isRoundOver && attempt === 1;
  const score = showsTotal ? totalsOf(results).score : result.score;
  const notes = [
    showsTotal && `${words.gameName(result)}: ${describeResult(words, result)}`,
    attempt > 1 && say('firstStands', { n: results[result.hole - 1].score }),
    result.deals === 'winnable' && !cleared && say('clearExisted'),
    mode === 'daily' && (isNewDailyReady(app) ? say('newDaily') : countdown(app)),
  ];
  return html`<div class="scrim ${cleared ? 'cleared' : ''}">
    <section class="sheet result" part="result">
      <header>
        <p class="medal">
          <b>${words.score(score, scoring)}</b><small>${words.scoreName(scoring)}</small>
        </p>
        <div>
          ${heading(showsTotal ? say('roundOver') : words.resultName(result))}
          <p>${showsTotal ? say('round') : words.gameName(result)} · ${say(result.rule)}</p>
        </div>
      </header>
      <div class="scroll" tabindex="0" role="group" aria-label=${say('score')}>
        ${when(
          draft.shareText,
          () =>
            html`<label class="copy">
              ${say('copyThis')}
              <textarea
                readonly
                rows="4"
                data-landing
                .value=${draft.shareText}
                @focus=${selectAll}
              ></textarea>
            </label>`,
        )}
        ${when(mode === 'round', () => scorecard(words, results))}
        ${when(scoring === 'points', () => bonuses(app, game))} ${figures(holeFigures(app, result))}
        ${notes.map((note) => when(note, () => html`<p class="note">${note}</p>`))}
      </div>
      ${actions(app, game, isRoundOver)}
    </section>
  </div>`;
}
