import type { Card } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';

const FLIGHT = { duration: 220, easing: 'cubic-bezier(.2,.7,.3,1)', fill: 'backwards' } as const;
const DEAL_STAGGER_MS = 9;

export type CardElement = SVGSVGElement;

/** Animates, unless the player has asked for less motion. */
export function animate(
  element: Element | null | undefined,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): Animation | undefined {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  return element?.animate(keyframes, options);
}

export function stopMotion(element: Element): void {
  for (const animation of element.getAnimations()) animation.cancel();
}

/** Screen pixels to one CSS pixel of a card, which differ under a scaled ancestor. */
export const scaleOf = (card: Element): number =>
  card.getBoundingClientRect().width / parseFloat(getComputedStyle(card).width) || 1;

/** Shows a card coming from `from` to where it already is, so the game never waits for it. */
export function fly(card: CardElement, from: DOMRect, turn = 0, delay = 0): void {
  stopMotion(card);
  const to = card.getBoundingClientRect();
  if (!to.width) return;
  const scale = scaleOf(card);
  const x = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
  const y = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
  const start = `translate(${x}px,${y}px) scale(${from.width / to.width}) rotateY(${turn}deg)`;
  const flight = animate(card, { transform: [start, 'none'] }, { ...FLIGHT, delay });
  if (!flight) return;
  card.toggleAttribute('data-flying', true);
  flight.onfinish = flight.oncancel = () =>
    card.toggleAttribute('data-flying', card.getAnimations().length > 0);
}

export function shake(element?: Element | null): void {
  const transform = [0, -8, 7, -5, 3, 0].map((offset) => `translateX(${offset}%)`);
  animate(element, { transform }, { duration: 280 });
}

/** Moves cards by the difference between the position last drawn and the one being drawn. */
export class CardMotion {
  #shown?: Position;
  #flights: (() => void)[] = [];

  /** Call before rendering, while the cards are still where they were. */
  measure(root: ParentNode, next?: Position): void {
    const shown = this.#shown;
    this.#shown = next;
    if (!shown || !next || shown === next) return;
    const find = (card: Card): CardElement | null => root.querySelector(`[data-card="${card}"]`);
    const rectOf = (selector: string): DOMRect | undefined =>
      root.querySelector(selector)?.getBoundingClientRect();
    const [stock, waste] = [rectOf('.stock'), rectOf('.waste')];
    if (!stock || !waste) return;
    const plan = (target: () => CardElement | null, from: DOMRect, turn = 0, delay = 0): void => {
      this.#flights.push(() => {
        const card = target();
        if (card) fly(card, from, turn, delay);
      });
    };

    if (shown.deal.number !== next.deal.number) {
      next.columns.forEach((cards, column) =>
        cards.forEach((card, row) =>
          plan(() => find(card), stock, 90, (row * 7 + column) * DEAL_STAGGER_MS),
        ),
      );
      return;
    }
    const isFromStock = (card: Card): boolean => next.deal.stock.includes(card);
    for (const card of next.pile.filter((card) => !shown.pile.includes(card))) {
      const from = find(card)?.getBoundingClientRect() ?? stock;
      plan(() => find(card), from, isFromStock(card) ? 90 : 0);
    }
    for (const card of shown.pile.filter((card) => !next.pile.includes(card))) {
      if (isFromStock(card)) plan(() => root.querySelector('.back'), waste, 90);
      else plan(() => find(card), waste);
    }
  }

  /** Call after rendering. */
  play(): void {
    for (const flight of this.#flights.splice(0)) flight();
  }
}
