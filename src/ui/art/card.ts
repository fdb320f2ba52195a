import { html, nothing, type TemplateResult } from 'lit';
import { suitOf, type Card } from '../../engine/cards.js';
import { SUIT_NAMES } from '../messages/words.js';
import { COURTS } from './courts.js';
import { RANK_STROKES } from './ranks.js';
import { pip } from './suits.js';

/** The rows, in twelfths from the top, that have a pair of pips and that have one in the middle. */
const PIP_ROWS: Record<string, [paired: number[], middle: number[]]> = {
  2: [[], [0, 12]],
  3: [[], [0, 6, 12]],
  4: [[0, 12], []],
  5: [[0, 12], [6]],
  6: [[0, 6, 12], []],
  7: [[0, 6, 12], [3]],
  8: [
    [0, 6, 12],
    [3, 9],
  ],
  9: [[0, 4, 8, 12], [6]],
  T: [
    [0, 4, 8, 12],
    [2, 10],
  ],
};

function pips(card: Card): string {
  const suit = suitOf(card);
  if (card[0] === 'A') return pip(suit, 50, 89, 2.9);
  const [paired, middle] = PIP_ROWS[card[0]];
  const size = paired.length > 3 ? 0.84 : 1.04;
  const pipsAt = (x: number, rows: number[]): string =>
    rows.map((row) => pip(suit, x, 58 + row * 5.4, row > 6 ? -size : size)).join('');
  return pipsAt(25, paired) + pipsAt(75, paired) + pipsAt(50, middle);
}

export type CardState = 'covered' | 'fits';

/** What lies below a card's index: one path, and on a court card a portrait over it. */
interface Body {
  path: string;
  look?: string;
  portrait?: TemplateResult;
}

const MOUNT = 'M14 47h72q6 0 6 6v74q0 6-6 6H14q-6 0-6-6V53q0-6 6-6z';

const pipPaths: Record<Card, string> = {};

function bodyOf(card: Card): Body {
  const portrait = COURTS[card[0]];
  return portrait
    ? { path: MOUNT, look: 'mount', portrait }
    : { path: (pipPaths[card] ??= pips(card)) };
}

/** One large suit in place of pips, which would crowd the ranks. It shows only in spread columns. */
const emblemOf = (card: Card): Body => ({
  path: pip(suitOf(card), 50, 79, 2.3),
  look: 'emblem',
});

/** 36 of these are most of the first draw, so they share one template and use no transforms. */
export function cardFace(card: Card, state?: CardState, mark?: unknown): TemplateResult {
  const suit = suitOf(card);
  const { path, look, portrait } = state === 'covered' ? emblemOf(card) : bodyOf(card);
  return html`<svg
    class=${`card ${SUIT_NAMES[suit]} ${state === 'fits' ? 'fits' : ''}`}
    part="card"
    data-card=${card}
    viewBox="0 0 100 140"
    aria-hidden="true"
  >
    <path class="rank" d=${`M12 9.5${RANK_STROKES[card[0]]}`} />
    <path d=${pip(suit, 77, 23, 1.45)} />
    <path class=${look ?? nothing} d=${path} />
    ${portrait}${mark}
  </svg>`;
}

const diamond = (index: number): string =>
  `M${22 + (index % 4) * 18.7} ${12 + (index >> 2) * 29}l9.3 14.5-9.3 14.5-9.3-14.5z`;

/** Argyle, as golfers wear. */
export const CARD_BACK = html`<div class="card back">
  <svg viewBox="0 0 100 140" aria-hidden="true">
    <rect x="6" y="6" width="88" height="128" rx="5" />
    <path d=${[...Array(16).keys()].map(diamond).join('')} />
  </svg>
</div>`;
