import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { rankOf } from '../../../engine/cards.js';
import { RULES } from '../../../engine/rules.js';
import { totalsOf } from '../../../play/game/reports.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { icon, ICONS } from '../../art/icons.js';
import { describeCounsel } from '../../messages/counsel.js';
import { describeRefusal } from '../../messages/narration.js';
import type { Actions, View } from '../../state/view.js';
import { iconButton } from '../../widgets/controls.js';

function subtitle({ words, rating }: View, { state }: Snapshot): string {
  const { say } = words;
  const { rule, balance, attempt } = state;
  const standing = scoringOf(state).isStaked
    ? say('balanceOf', { n: balance })
    : say('parOf', { n: RULES[rule].par });
  // What matters most comes first, since a narrow bar cuts the line short.
  const parts = [
    attempt > 1 ? say('attempt', { n: attempt }) : standing,
    say(rule),
    rating && say(rating),
  ];
  return parts.filter((part) => part).join(' · ');
}

function tipText({ words, tip }: View, { state }: Snapshot): string | undefined {
  if (tip === 'tipScore')
    return words.say(`tipScore-${state.scoring}`, { n: RULES[state.rule].par });
  return tip && words.say(tip, { rank: words.rank(rankOf(state.waste)) });
}

/** What the table has to say. It never lies over the score or the cards. */
function remark(view: View, actions: Actions, table: Snapshot): unknown {
  const { words, counsel, refusal, screen } = view;
  if (table.result && screen.name === 'table' && screen.result === 'aside') {
    return html`<button class="remark" data-landing @click=${() => actions.show({ name: 'table' })}>
      <p>${words.say('seeResult')}</p>
      ${icon(ICONS.up)}
    </button>`;
  }
  const aside = view.isThinking
    ? words.say('thinking')
    : refusal && describeRefusal(words, table.game.position, refusal.move);
  const help = aside ?? (counsel && describeCounsel(words, table.game.position, counsel));
  const hasFigures =
    !aside && counsel?.from === 'caddie' && counsel.advice.choices.some(({ givesUp }) => givesUp);
  const text = help ?? tipText(view, table);
  return when(
    text,
    () =>
      html`<div class="remark ${help ? '' : 'tip'}">
        <p>${text} ${when(hasFigures, () => html`<small>${words.say('adviceUnit')}</small>`)}</p>
        ${help ? nothing : iconButton(words.say('closeTip'), ICONS.close, actions.hush)}
      </div>`,
  );
}

function switches({ words, soundOn, isFullscreen, allows }: View, actions: Actions): unknown[] {
  const [speaker, frame] = [
    soundOn ? ICONS.sound : ICONS.muted,
    isFullscreen ? ICONS.shrink : ICONS.expand,
  ];
  return [
    when(allows('sound'), () =>
      iconButton(words.say('sound'), speaker, actions.toggleSound, {
        look: 'sound',
        pressed: soundOn,
      }),
    ),
    when(isFullscreen !== undefined, () =>
      iconButton(words.say('fullscreen'), frame, actions.toggleFullscreen, {
        look: 'screen',
        pressed: isFullscreen,
      }),
    ),
  ];
}

export function bar(view: View, actions: Actions, table: Snapshot): TemplateResult {
  const { words, daily, allows } = view;
  const { say } = words;
  const { state } = table;
  const { scoring, score, seconds, results } = state;
  const isPlainDaily = kindOf(state).isDated && !state.series && !state.edition;
  const name = isPlainDaily && state.seed === daily.today ? say('daily') : view.nameOf(state);
  const { isStrokes } = scoringOf(state);
  const roundSoFar = state.holes > 1 && isStrokes && results.length > 0;
  const clock = (): TemplateResult =>
    html`<span class="unit">${words.scoreName(scoring)} · </span>${words.duration(seconds)}`;
  return html`<header class="bar">
    ${iconButton(say(allows('menu') ? 'menu' : 'options'), ICONS.menu, () => actions.show({ name: 'title' }))}
    <div class="plate"></div>
    <p class="name">
      <b
        >${name}
        ${when(roundSoFar, () => html`<bdi>${`(${words.signed(totalsOf(results).toPar)})`}</bdi>`)}</b
      >
      <small>${subtitle(view, table)}</small>
    </p>
    <p class="score">
      <b>${words.score(score, scoring)}</b>
      <small data-scoring=${scoring}>${isStrokes ? say('strokes') : clock()}</small>
    </p>
    ${switches(view, actions)}${remark(view, actions, table)}
  </header>`;
}
