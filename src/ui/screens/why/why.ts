import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Choice } from '../../../caddie/advice.js';
import { rankOf } from '../../../engine/cards.js';
import { ICONS } from '../../art/icons.js';
import { board } from '../../board/board.js';
import { costShown, labelChoice } from '../../messages/counsel.js';
import { describePoint, describeWorth, supposedIn, takenIn } from '../../messages/explanation.js';
import type { Words } from '../../messages/words.js';
import type { Actions, View } from '../../state/view.js';
import { answerTo, atEndingOf, atNextEnding, standInsOf } from '../../state/why.js';
import type { Scene, Why } from '../../state/why.js';
import { heading, iconButton } from '../../widgets/controls.js';
import { chip, rankFace, ringedFace, roleOf, wayRow } from '../../widgets/ways.js';
import { nameWay, noteOnWay, playWhy } from './ask.js';

/** The points that are decided by how many cards are taken. */
const COUNTED = ['clears', 'wasted', 'longer', 'setup'];

/** Beside the stock: the flips supposed so far, or the cards in it that the ending counts. */
function stockNote({ say }: Words, { shown }: Why, { way, along, isEnding }: Scene): unknown {
  const { point, ways } = shown;
  const isCounted = isEnding && (point.kind === 'bridge' || (point.kind === 'stranded' && way));
  const ranks = isCounted ? point.inStock : supposedIn(ways[way].steps.slice(0, along));
  const look = isCounted ? 'chip in-stock' : 'chip supposed';
  return when(
    ranks.length,
    () =>
      html`<p class="dock-note">
        ${say(isCounted ? 'unseenInStock' : 'supposing')}
        <span class="chips">${ranks.map((rank) => rankFace(rank, look))}</span>
      </p>`,
  );
}

function tally({ say, number }: Words, { shown }: Why, { way, along, isEnding }: Scene): unknown {
  const n = takenIn(shown.ways[way].steps.slice(0, along)).length;
  return when(
    COUNTED.includes(shown.point.kind),
    () =>
      html`<p class="dock-note tally ${isEnding ? 'reached' : ''}">
        <b>${number(n)}</b> ${say('cardsTaken', { n })}
      </p>`,
  );
}

function copyOfTable(words: Words, actions: Actions, why: Why): TemplateResult {
  const scene = why.scenes[why.at];
  const { way, along, isEnding, position } = scene;
  const { moves, lit } = why.shown.ways[way];
  const standIns = standInsOf(why, scene);
  const first = along ? undefined : (moves.at(0) ?? 'flip');
  // The rows below say all that it shows, and a stand-in's suit is nobody's business.
  return html`<div
    class="table-copy ${isEnding && lit.length ? 'spotlit' : ''}"
    data-way=${way}
    aria-hidden="true"
    @click=${() => actions.showWhy(atNextEnding(why))}
  >
    <b class="way-label">${nameWay(words, why, way)}</b>
    ${board({
      words,
      position,
      [way ? 'played' : 'suggested']: first,
      drawCard: (card, state) =>
        standIns.includes(card)
          ? rankFace(rankOf(card), 'card supposed', card)
          : ringedFace(card, isEnding ? roleOf(why.shown, way, card) : '', state),
      beforeStock: html`<div class="dock-side">${stockNote(words, why, scene)}</div>`,
      afterWaste: html`<div class="dock-side">${tally(words, why, scene)}</div>`,
    })}
  </div>`;
}

function wayButton(words: Words, actions: Actions, why: Why, way: number): TemplateResult {
  const scene = why.scenes[why.at];
  const isShown = scene.way === way;
  const isToCome = why.isPlaying && way > scene.way;
  return html`<button
    class="way"
    data-way=${way}
    aria-pressed=${isShown}
    @click=${() => actions.showWhy(atEndingOf(why, way))}
  >
    ${wayRow(words, why.shown, way, {
      name: nameWay(words, why, way),
      note: noteOnWay(words, why, way),
      along: isShown ? scene.along : isToCome ? -1 : Infinity,
    })}
  </button>`;
}

/** Each move that the caddie turned down, with its cost. A press plays that one as the other way. */
function otherMoves(words: Words, actions: Actions, why: Why): unknown {
  const { question } = why;
  const { position, plan } = question;
  const others = plan[0].choices.slice(1);
  if (others.length < 2) return nothing;
  const option = (choice: Choice): TemplateResult => {
    const { move, givesUp } = choice;
    const cost = costShown(givesUp);
    const figure = cost
      ? words.tenths(cost, 'exceptZero')
      : givesUp
        ? `<${words.tenths(0.1)}`
        : '=';
    return html`<button
      aria-pressed=${choice === why.choice}
      @click=${() => playWhy(words, actions, answerTo(question, choice))}
    >
      <span class="unseen">${words.move(position, move)}: ${labelChoice(words, choice)}</span>
      ${move === 'flip' ? html`<i class="chip face-down"></i>` : chip(position.columns[move].at(-1)!)}
      <bdi aria-hidden="true" dir="ltr">${figure}</bdi>
    </button>`;
  };
  return html`<div class="other-moves">
    <small>${words.say('otherMoves')}</small>${others.map(option)}
  </div>`;
}

/** Each ending stands alone: the heading makes the point, and both ways are always listed. */
export function whyScreen({ words }: View, actions: Actions, why: Why): TemplateResult {
  const { say } = words;
  return html`<div class="why" role="group" aria-label=${say('why')}>
    <header>
      ${heading(describePoint(words, why.shown))}
      ${iconButton(say('close'), ICONS.close, () => actions.showWhy())}
      <p>${describeWorth(words, why.shown)}</p>
    </header>
    ${copyOfTable(words, actions, why)}
    ${iconButton(say('watchAgain'), ICONS.restart, () => playWhy(words, actions, why), { look: 'again' })}
    <div class="ways">
      ${[0, 1].map((way) => wayButton(words, actions, why, way))}${otherMoves(words, actions, why)}
    </div>
  </div>`;
}
