// The two ways of a demonstration, each as a row of small cards and a line on how it ends.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Demonstration } from '../../caddie/demonstration.js';
import { RANKS, suitOf, type Card } from '../../engine/cards.js';
import { cardFace, type CardState } from '../art/card.js';
import { RANK_STROKES } from '../art/ranks.js';
import { pip } from '../art/suits.js';
import { describeEnding, narrateSteps } from '../messages/explanation.js';
import { SUIT_NAMES, type Words } from '../messages/words.js';
import type { Why } from '../state/why.js';

const QUESTION_MARK = 'm-6-5c0-8 12-8 12 0 0 5-6 4-6 9m0 7v.1';

/** Where one card decides the matter it alone is `lit`. It leads to a `target`, as a `helper` does. */
export function roleOf({ point, ways }: Demonstration, way: number, card: Card): string {
  if (!ways[way].lit.includes(card)) return '';
  if (!('card' in point) || card === point.card) return 'lit';
  return point.hosts[way].includes(card) ? 'helper' : 'target';
}

export const ringedFace = (card: Card, role: string, state?: CardState): TemplateResult =>
  cardFace(
    card,
    state,
    role ? svg`<rect class="ring ${role}" x="1" y="1" width="98" height="138" rx="9" />` : nothing,
  );

/** A card of which only the rank is given. On a board, `standIn` is the card whose place it has. */
export const rankFace = (rank: number, look: string, standIn?: Card): TemplateResult =>
  html`<svg class=${look} data-card=${standIn ?? nothing} viewBox="0 0 50 70" aria-hidden="true">
    <path class="rank" d=${`M${RANKS[rank] === 'T' ? 7 : 15} 7${RANK_STROKES[RANKS[rank]]}`} />
    <path class="rank query" d=${`M25 53${QUESTION_MARK}`} />
  </svg>`;

/** Only a rank and a suit, so that it reads at a finger's width. */
export const chip = (card: Card, look = ''): TemplateResult =>
  html`<svg class="chip ${SUIT_NAMES[suitOf(card)]} ${look}" viewBox="0 0 50 70" aria-hidden="true">
    <path class="rank" d=${`M${card[0] === 'T' ? 7 : 15} 7${RANK_STROKES[card[0]]}`} />
    <path d=${pip(suitOf(card), 25, 53, 1.2)} />
  </svg>`;

interface Row {
  name: string;
  /** What the way costs. */
  note?: string;
  /** How many of its steps have been played so far. */
  along?: number;
}

export function wayRow(
  words: Words,
  shown: Demonstration,
  way: number,
  { name, note, along = Infinity }: Row,
): TemplateResult {
  const { steps } = shown.ways[way];
  const chips = steps.map((step, at) => {
    const look = at < along ? '' : 'to-come';
    return typeof step === 'number'
      ? rankFace(step, `chip supposed ${look}`)
      : chip(step, `${look} ${roleOf(shown, way, step)}`);
  });
  return html`<span class="way-name"><b>${name}</b> <small>${note}</small></span>
    <span class="unseen">${narrateSteps(words, steps)}</span>
    <span class="chips" aria-hidden="true"
      >${steps.length ? chips : html`<i class="chip face-down"></i><small>${words.say('flipsNow')}</small>`}</span
    >
    <b class="ending ${along < steps.length ? '' : 'reached'}"
      >${describeEnding(words, shown, way)}</b
    >`;
}

/** Both ways, standing still. */
export const waysPicture = (
  words: Words,
  shown: Demonstration,
  otherName: Why['otherName'],
): TemplateResult =>
  html`<div class="ways">
    ${(['caddiesWay', otherName] as const).map(
      (key, way) =>
        html`<div class="way" data-way=${way}>
          ${wayRow(words, shown, way, { name: words.say(key) })}
        </div>`,
    )}
  </div>`;
