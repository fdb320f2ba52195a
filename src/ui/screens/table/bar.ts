import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { RULES } from '../../../engine/rules.js';
import { totalsOf } from '../../../play/game/reports.js';
import type { Snapshot } from '../../../play/game/snapshot.js';
import { kindOf } from '../../../play/setup/kinds.js';
import { scoringOf } from '../../../play/setup/scorings.js';
import { icon, ICONS } from '../../art/icons.js';
import { later } from '../../later/arrival.js';
import { seedText } from '../../messages/names.js';
import { describeRefusal, ranksThatFit } from '../../messages/narration.js';
import { describeRival, describeRivalBriefly, ghostOf } from '../../messages/rivals.js';
import type { TableActions, View } from '../../state/view.js';
import { iconButton } from '../../widgets/controls.js';

/** A name in which only the page's own text may be cut short. A date or number after it wraps whole. */
function cutting(name: string, text?: string): unknown {
  const at = text ? name.indexOf(text) : -1;
  if (!text || at < 0) return name;
  // Lighter type sets it apart, since a comma would dangle after an ellipsis.
  const rest = name.slice(at + text.length).replace(/^[,،、，]?\s*/, '');
  return html`${name.slice(0, at)}<bdi class="cut">${text}</bdi>${rest && ' '}<span>${rest}</span>`;
}

/** What does not fit wraps. Only a series' name, or a seed's text, can be too long for that. */
function title(view: View, { state }: Snapshot): TemplateResult {
  const { words, daily } = view;
  const { isDated } = kindOf(state);
  const isPlainDaily = isDated && !state.series && !state.edition && state.seed === daily.today;
  const name = isPlainDaily ? words.say('daily') : view.nameOf(state);
  const pagesText = isDated ? daily.name : seedText(state, view.typedSeed);
  const hasTotal = state.holes > 1 && scoringOf(state).isStrokes && state.results.length > 0;
  const total = (): TemplateResult =>
    html`<bdi>${` (${words.signed(totalsOf(state.results).toPar)})`}</bdi>`;
  return html`<b>${cutting(name, pagesText)}${when(hasTotal, total)}</b>`;
}

/** In a narrow bar the rating goes, and then the rule takes a line of its own. Nothing is cut. */
function subtitle({ words: { say }, rating }: View, { state }: Snapshot): TemplateResult {
  const { rule, balance, attempt } = state;
  const stake = scoringOf(state).isStaked
    ? say('balanceOf', { n: balance })
    : say('parOf', { n: RULES[rule].par });
  const standing = attempt > 1 ? say('attempt', { n: attempt }) : stake;
  const further = (text: string): TemplateResult => html`<span><i>${' · '}</i>${text}</span>`;
  return html`<small
    ><span>${standing}</span>${further(say(rule))}${rating && further(say(rating))}</small
  >`;
}

/** The figure that play changes. A stake is not one, so a casino hole counts its cards. */
function score({ words }: View, { state }: Snapshot): TemplateResult {
  const { scoring, seconds, cardsLeft } = state;
  const { isTimed, isStaked } = scoringOf(state);
  const unit = isStaked
    ? words.say('cardsLeft', { n: cardsLeft })
    : words.scoreName(scoring, state.score);
  const caption = isTimed
    ? html`<span class="unit">${unit} · </span>${words.duration(seconds)}`
    : isStaked
      ? html`<span class="unit">${unit}</span>${icon(ICONS.cards)}`
      : unit;
  return html`<p class="score">
    <b>${words.number(isStaked ? cardsLeft : state.score)}</b>
    <small ?data-timed=${isTimed}>${caption}</small>
  </p>`;
}

/** How the player stands against a rival. It takes no room of its own. */
function ghost({ words }: View, table: Snapshot): unknown {
  return when(
    !table.result && ghostOf(words, table),
    ({ way, text }) => html`<p class="ghost ${way}">${text}</p>`,
  );
}

/** Whatever the first table is like, the first tip gives the aim and the rule. */
function tipText({ words, tip, settings }: View, { state, game }: Snapshot): string | undefined {
  if (!tip) return undefined;
  if (tip === 'tipScore')
    return words.say(`tipScore-${state.scoring}`, { n: RULES[state.rule].par });
  const flip = settings.tipTake ? 'tipFlip' : 'tipAimFlip';
  return words.say(tip === 'tipTake' ? 'tipAim' : flip, ranksThatFit(words, game.position));
}

/** What the table has to say. It never lies over the score or the cards. */
function remark(view: View, actions: TableActions, table: Snapshot): unknown {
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
  if (counsel && !aside)
    return later?.adviceRemark(view, actions.all(later), table.game.position, counsel);
  const tip = tipText(view, table);
  const rival = table.game.log.line
    ? undefined
    : (tip ? describeRivalBriefly : describeRival)(words, table);
  const text = aside ?? rival ?? tip;
  const more = !aside && rival && tip;
  const isTip = !aside && !rival;
  return when(
    text,
    () =>
      html`<div class="remark ${isTip ? 'tip' : ''}">
        <p class=${more ? 'greeting' : ''}>
          ${text} ${when(more, () => html`<small>${more}</small>`)}
        </p>
        ${isTip ? iconButton(words.say('closeTip'), ICONS.close, actions.hush) : nothing}
      </div>`,
  );
}

function switches(
  { words, soundOn, isFullscreen, allows }: View,
  actions: TableActions,
): unknown[] {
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

export function bar(view: View, actions: TableActions, table: Snapshot): TemplateResult {
  const { words, allows } = view;
  const { say } = words;
  return html`<header class="bar">
    ${iconButton(say(allows('menu') ? 'menu' : 'options'), ICONS.menu, () => actions.show({ name: 'title' }))}
    <div class="plate"></div>
    <p class="name">${title(view, table)} ${subtitle(view, table)}</p>
    ${score(view, table)}${switches(view, actions)}${ghost(view, table)}${remark(view, actions, table)}
  </header>`;
}
