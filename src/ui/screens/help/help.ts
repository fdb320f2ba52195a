import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { HANDICAP_HOLES } from '../../../caddie/handicap.js';
import { rankOf, type Card } from '../../../engine/cards.js';
import { ranksOn, RULES, type Rule } from '../../../engine/rules.js';
import { SCORINGS, type Scoring } from '../../../play/setup/setup.js';
import { golfScore } from '../../../play/journal/statistics.js';
import { CARD_BACK, cardFace } from '../../art/card.js';
import { icon, ICONS } from '../../art/icons.js';
import type { MessageKey } from '../../messages/catalogue.js';
import type { Words } from '../../messages/words.js';
import type { Actions, View } from '../../state/view.js';
import { sheet } from '../../widgets/controls.js';
import { calmName, markedStrokes } from '../../widgets/marks.js';
import { hasDaily } from '../../widgets/new-game.js';
import { habits } from './habits.js';
import { shareMarks } from './share-marks.js';

/** The only pairs that the rules disagree on. */
const TURNS: [label: MessageKey, card: Card, waste: Card][] = [
  ['queenOnKing', 'QH', 'KS'],
  ['aceOnKing', 'AD', 'KC'],
  ['kingOnAce', 'KH', 'AS'],
];

const TOOL_KEYS = { Z: 'undo', Y: 'redo', H: 'hint', C: 'caddie', W: 'why', M: 'sound' } as const;

const linesOf = ({ say }: Words, key: MessageKey): string[] => say(key).split('\n');

function basics(words: Words, rule: Rule): TemplateResult {
  const [take, ...flip] = linesOf(words, 'helpRules');
  return html`<div class="lesson">
      <div class="hand">
        ${cardFace('6C')}${icon(ICONS.arrowRight)}${cardFace('7H')}${icon(ICONS.arrowLeft)}${cardFace('8S')}
      </div>
      <p>${take} ${when(rule === 'king-stop', () => words.say('helpKingStop'))}</p>
    </div>
    <div class="lesson">
      <div class="hand">${CARD_BACK}${icon(ICONS.arrowRight)}${cardFace('4D')}</div>
      <p>${flip.join(' ')}</p>
    </div>`;
}

const turns = ({ say }: Words, rule: Rule): TemplateResult =>
  html`<ul class="examples">
    ${TURNS.map(([label, card, waste]) => {
      const fits = ranksOn(rule, rankOf(waste)).includes(rankOf(card));
      return html`<li>
        <div class="hand pair">${cardFace(waste)}${cardFace(card)}</div>
        ${say(label)}
        <b class=${fits ? 'yes' : 'no'}>
          ${icon(fits ? ICONS.tick : ICONS.close)}${say(fits ? 'allowed' : 'notAllowed')}
        </b>
      </li>`;
    })}
  </ul>`;

function scoringLine(words: Words, scoring: Scoring): string {
  const lines = linesOf(words, 'helpScoring');
  // A site that rewords it may not keep a line for each.
  return lines.length === SCORINGS.length ? lines[SCORINGS.indexOf(scoring)] : lines.join(' ');
}

function marks(words: Words, rule: Rule): TemplateResult {
  const { par } = RULES[rule];
  const scores = [0, par - 2, par - 1, par, par + 1, par + 2].map((n) => golfScore(rule, n));
  return html`<p>${words.say('helpPar', { n: par })}</p>
    <ul class="examples">
      ${scores.map((score) => html`<li>${markedStrokes(words, score)} ${calmName(words, score)}</li>`)}
    </ul>`;
}

function keys({ words: { say }, allows }: View): TemplateResult {
  const entry = (names: string[], action: MessageKey): TemplateResult =>
    html`<li>${names.map((name) => html`<kbd dir="ltr">${name}</kbd>`)}${say(action)}</li>`;
  return html`<ul class="keys">
    ${entry(['1–7', `← → ${say('keyEnter')}`], 'keyTake')}
    ${entry([say('keySpace'), '↓'], 'keyFlip')}
    ${Object.entries(TOOL_KEYS)
      .filter(([, tool]) => allows(tool === 'redo' ? 'undo' : tool === 'why' ? 'caddie' : tool))
      .map(([key, tool]) => entry([key], tool))}
  </ul>`;
}

/** Teaches the game on the table, or else the one that the menu would deal. */
export function helpScreen(view: View, actions: Actions): TemplateResult {
  const { words } = view;
  const { say } = words;
  const { rule, scoring } = view.table?.state ?? view.selection;
  return sheet(
    view,
    actions,
    say('help'),
    html`<div class="help">
      ${basics(words, rule)}
      <h3>${say('rule')} · ${say(rule)}</h3>
      ${turns(words, rule)}
      <h3>${say('scoring')}</h3>
      <p>${scoringLine(words, scoring)}</p>
      ${marks(words, rule)}
      ${when(
        hasDaily(view),
        () =>
          html`<h3>${say('streak')}</h3>
            <p>${say('helpStreak')}</p>`,
      )}
      ${when(view.allows('share'), () => shareMarks(words))}
      <h3>${say('controls')}</h3>
      <p>${linesOf(words, 'helpControls')[0]}</p>
      ${keys(view)}
      <h3>${say('tips')}</h3>
      ${habits(words, rule)}
      ${when(
        view.allows('caddie'),
        () =>
          html`<h3>${say('caddie')}</h3>
            <p>${say('aboutCaddie')}</p>`,
      )}
      ${when(view.allows('hint'), () => html`<p>${say('hintPeeks')}</p>`)}
      ${when(
        view.allows('review'),
        () =>
          html`<h3>${say('handicap')}</h3>
            <p>${say('handicapFrom', { n: HANDICAP_HOLES })}</p>`,
      )}
    </div>`,
  );
}
