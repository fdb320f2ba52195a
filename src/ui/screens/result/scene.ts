// The green, close up, with the hole's last shot. It is decoration: the card says all of it in words.
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { when } from 'lit/directives/when.js';
import type { Card } from '../../../engine/cards.js';
import { TABLE_CARDS } from '../../../engine/deal.js';
import type { HoleResult } from '../../../play/game/reports.js';
import { cardFace } from '../../art/card.js';
import { flag, horizon } from '../../art/course.js';
import { throwConfetti } from '../../effects/confetti.js';

/** Always the same cards, so that a screenshot gives nothing away. */
const FAN: Card[] = ['7D', '8S', '9H', 'TC', 'JD', 'QS', 'KH'];

/** As the ball drops, in step with scene.css. */
const DROP_MS = 1700;
const ARRIVAL_MS = 500;

const trophy = (label: string): TemplateResult =>
  html`<div class="trophy">
    <svg viewBox="0 0 100 100">
      <path class="handles" d="M24 14H7q0 30 24 33M76 14h17q0 30-24 33" />
      <path d="M22 4h56v26q0 27-22 35v13l13 7H31l13-7V65Q22 57 22 30z" />
      <path class="plinth" d="M25 85h50v13H25z" />
      <text x="50" y="43" font-size=${label.length > 2 ? 23 : 36}>${label}</text>
    </svg>
  </div>`;

/** @param streak The length of a streak that this hole has brought to a milestone. */
export function scene({ cleared, cardsLeft }: HoleResult, streak?: string): TemplateResult {
  // The strict CSP allows no style attribute.
  const place = (ball?: Element): void =>
    (ball as HTMLElement | undefined)?.style.setProperty(
      '--_short',
      `${Math.sqrt(cardsLeft / TABLE_CARDS)}`,
    );
  return html`<div class="scene" aria-hidden="true">
    <div class="rays"></div>
    ${horizon()}
    <div class="putting-green"></div>
    ${when(cleared && !streak, () => html`<div class="fountain">${FAN.map((card) => cardFace(card))}</div>`)}
    ${streak ? trophy(streak) : flag('')}
    <div class="putt" ${ref(place)}><i></i></div>
  </div>`;
}

const throwAtDrop = (layer?: Element): void => layer && throwConfetti(layer, DROP_MS);
const throwAtArrival = (layer?: Element): void => layer && throwConfetti(layer, ARRIVAL_MS);

export const confetti = (isCleared: boolean): TemplateResult =>
  html`<div class="confetti" ${ref(isCleared ? throwAtDrop : throwAtArrival)}></div>`;

/** A press anywhere on the result ends the show, and still does what it was aimed at. */
export function skipShow({ currentTarget }: Event): void {
  for (const animation of (currentTarget as Element).getAnimations({ subtree: true })) {
    animation.finish();
  }
}
