import { html, type TemplateResult } from 'lit';
import type { Suit } from '../engine/cards.js';
import { RANK_STROKES } from '../ui/art/ranks.js';
import { pip } from '../ui/art/suits.js';

const card = (rank: string, suit: Suit, colour: string): TemplateResult =>
  html`<svg class="card ${colour}" viewBox="0 0 100 140">
    <path class="rank" d=${`M12 11${RANK_STROKES[rank]}`} />
    <path d=${pip(suit, 77, 24, 1.45) + pip(suit, 50, 88, 2.8)} />
  </svg>`;

/** The course, with a chain of three cards on its green. A row of treetops is a line of round dots. */
export const scene = (): TemplateResult =>
  html`<div class="scene" aria-hidden="true">
    <svg class="horizon" viewBox="0 0 1400 40" preserveAspectRatio="xMaxYMax slice">
      <path class="trees far" d="M0 33H1410" />
      <path class="trees far tall" d="M0 30H1410" />
      <path class="trees" d="M0 39H1410" />
      <path class="trees tall" d="M23 37H1410" />
    </svg>
    <div class="green">
      ${card('7', 'C', 'clubs')}${card('8', 'H', 'hearts')}${card('9', 'S', 'spades')}
      <svg class="flag" viewBox="0 0 80 120">
        <ellipse cx="24" cy="110" rx="14" ry="5.5" fill="#10281b" />
        <path d="M24 6v106" stroke="#fdfbf4" stroke-width="4" stroke-linecap="round" />
        <path class="cloth" d="M26 7c16-6 30 6 48 1v33c-18 5-32-7-48-1z" />
        <circle class="ball" cx="58" cy="111" r="6" fill="#fff" />
      </svg>
    </div>
  </div>`;
