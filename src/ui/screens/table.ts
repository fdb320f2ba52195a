import { html, nothing, type TemplateResult } from 'lit';
import { RULES } from '../../engine/rules.js';
import { totalsOf, type GameState } from '../../play/reports.js';
import type { App } from '../app.js';
import { flag } from '../art/course.js';
import { ICONS } from '../art/icons.js';
import { board } from './board.js';
import { iconButton, when, type Content } from './controls.js';
import { resultSheet } from './result.js';

function subtitle({ words }: App, state: GameState): string {
  const { say } = words;
  const { rule, scoring, balance, attempt } = state;
  const standing =
    scoring === 'casino' ? say('balanceOf', { n: balance }) : say('parOf', { n: RULES[rule].par });
  return `${say(rule)} · ${attempt > 1 ? say('attempt', { n: attempt }) : standing}`;
}

function bar(app: App, state: GameState): TemplateResult {
  const { words, feedback } = app;
  const { say } = words;
  const { scoring, score, seconds, results } = state;
  const isTodaysDaily = state.mode === 'daily' && state.seed === app.session.today;
  const roundSoFar = state.mode === 'round' && scoring === 'golf' && results.length > 0;
  return html`<header class="bar">
    ${iconButton(say(app.allows('menu') ? 'menu' : 'options'), ICONS.menu, () => app.show('title'))}
    <div class="plate">
      <p class="name">
        <b>
          ${isTodaysDaily ? say('daily') : words.gameName(state)}
          ${when(roundSoFar, () => html`<bdi>(${words.signed(totalsOf(results).toPar)})</bdi>`)}
        </b>
        <small>${subtitle(app, state)}</small>
      </p>
      <p class="score">
        <b>${words.score(score, scoring)}</b>
        <small>${scoring === 'golf' ? say('strokes') : words.duration(seconds)}</small>
      </p>
    </div>
    ${when(app.allows('sound'), () =>
      iconButton(
        say('sound'),
        feedback.soundOn ? ICONS.sound : ICONS.muted,
        () => feedback.toggleSound(),
        { pressed: feedback.soundOn },
      ),
    )}
  </header>`;
}

function undoTools(
  { words: { say }, session }: App,
  { canUndo, canRedo }: GameState,
): TemplateResult {
  return html`${iconButton(say('undo'), ICONS.undo, () => session.undo(), {
    enabled: canUndo,
    look: 'large',
    part: 'undo',
  })}
  ${iconButton(say('redo'), ICONS.redo, () => session.redo(), { enabled: canRedo })}
  ${iconButton(say('restart'), ICONS.restart, () => session.restart(), { enabled: canUndo })}`;
}

export function tableScreen(app: App): Content {
  const { words, session, pointer, hints } = app;
  const { game, state } = session;
  if (!game || !state) return nothing;
  const showsResult = state.over && !app.resultIsHeld;
  const hintButton = (): TemplateResult =>
    iconButton(words.say('hint'), ICONS.hint, () => hints.show(), { look: 'large', part: 'hint' });
  return html`<div
    class="table"
    ?data-cleared=${!state.cardsLeft}
    @pointerdown=${pointer.down}
    @pointermove=${pointer.move}
    @pointerup=${pointer.up}
    @pointercancel=${pointer.cancel}
    @lostpointercapture=${pointer.cancel}
    @click=${{ handleEvent: pointer.click, capture: true }}
  >
    ${bar(app, state)}
    ${board(app, {
      position: game.position,
      covered: showsResult,
      suggested: hints.shown?.move,
      beforeStock: html`<div class="tools undo-tools">
        ${when(app.allows('undo'), () => undoTools(app, state))}
      </div>`,
      afterWaste: html`<div class="tools">
        ${when(app.allows('hint'), hintButton)}${flag(words.number(state.hole))}
      </div>`,
    })}
    ${when(showsResult, () => resultSheet(app, game))}
    <div class="confetti"></div>
  </div>`;
}
