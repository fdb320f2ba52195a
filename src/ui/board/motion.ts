import type { Card } from '../../engine/cards.js';
import { COLUMNS } from '../../engine/deal.js';
import type { Position } from '../../engine/position.js';
import { animate } from '../effects/animate.js';

const FLIGHT = { duration: 220, easing: 'cubic-bezier(.2,.7,.3,1)', fill: 'backwards' } as const;
const DEAL_STAGGER_MS = 9;

export type CardElement = SVGSVGElement | HTMLElement;

/** Each card's own flight. Whatever else animates it, such as a hint, is no concern of ours. */
const flightOf = new WeakMap<Element, Animation>();

export function stopFlight(card: Element): void {
  flightOf.get(card)?.cancel();
  flightOf.delete(card);
  card.removeAttribute('data-flying');
}

/** Screen pixels to one CSS pixel of an element, which differ under a scaled ancestor. */
export const scaleOf = (element: Element): number =>
  element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width) || 1;

interface Flight {
  card: CardElement;
  from: DOMRect;
  /** Where it lands, if that is known: measuring after a render costs a layout. */
  to?: DOMRect;
  /** Whether it starts edge-on, as if being turned over. */
  turns?: boolean;
  delay?: number;
}

function startOf(
  { card, from, to = card.getBoundingClientRect(), turns }: Flight,
  scale: number,
): string {
  const x = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
  const y = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
  return `translate(${x}px,${y}px) scale(${from.width / to.width || 1}) rotateY(${turns ? 90 : 0}deg)`;
}

/** Shows cards coming to where they already are, so the game never waits for them. */
export function fly(flights: Flight[], scale: number): void {
  for (const { card } of flights) stopFlight(card);
  // All are measured before any is started, which would make the browser work out styles again.
  const starts = flights.map((flight) => startOf(flight, scale));
  flights.forEach(({ card, delay }, index) => {
    const flight = animate(card, { transform: [starts[index], 'none'] }, { ...FLIGHT, delay });
    if (!flight) return;
    card.toggleAttribute('data-flying', true);
    flightOf.set(card, flight);
    flight.onfinish = flight.oncancel = () => flightOf.get(card) === flight && stopFlight(card);
  });
}

export function shake(element?: Element | null): void {
  const transform = [0, -8, 7, -5, 3, 0].map((offset) => `translateX(${offset}%)`);
  animate(element, { transform }, { duration: 280 });
}

const selectorOf = (card: Card): string => `[data-card="${card}"]`;

/** Where things were on screen while a position was drawn. */
interface Places {
  stock: DOMRect;
  waste: DOMRect;
  scale: number;
  /** Those of the cards asked about that were in a column. */
  cards: Map<Card, DOMRect | undefined>;
}

function placesIn(board: Element, cards: Card[]): Places {
  const [stock, waste] = ['.stock', '.waste'].map((pile) => board.querySelector(pile) as Element);
  const rectOf = (card: Card): DOMRect | undefined =>
    board.querySelector(selectorOf(card))?.getBoundingClientRect();
  return {
    stock: stock.getBoundingClientRect(),
    waste: waste.getBoundingClientRect(),
    scale: scaleOf(stock),
    cards: new Map(cards.map((card) => [card, rectOf(card)])),
  };
}

/** Moves cards by the difference between the position last drawn and the one being drawn. */
export class CardMotion {
  #scale = 1;
  #planned: [selector: string, flight: Omit<Flight, 'card'>][] = [];
  #measuredAhead?: Places;

  /** Call before a move is played. Once the score has been redrawn, measuring costs a layout. */
  expect(board: Element, arriving: Card): void {
    this.#measuredAhead = placesIn(board, [arriving]);
  }

  /** Call before rendering, while the cards are still where they were. */
  measure(board: Element, shown: Position, next: Position): void {
    const arriving = next.pile.filter((card) => !shown.pile.includes(card));
    const ahead = this.#measuredAhead;
    const isAsExpected = ahead && arriving.length === 1 && ahead.cards.has(arriving[0]);
    const { stock, waste, scale, cards } = isAsExpected ? ahead : placesIn(board, arriving);
    this.#measuredAhead = undefined;
    // A board that is not shown has nothing to fly, and measuring for that would cost a layout.
    if (!stock.width) return;
    this.#scale = scale;
    const plan = (selector: string, flight: Omit<Flight, 'card'>): unknown =>
      this.#planned.push([selector, flight]);

    if (shown.deal.number !== next.deal.number) {
      next.columns.forEach((cards, column) =>
        cards.forEach((card, row) =>
          plan(selectorOf(card), {
            from: stock,
            turns: true,
            delay: (row * COLUMNS + column) * DEAL_STAGGER_MS,
          }),
        ),
      );
      return;
    }
    for (const [card, inColumn] of cards) {
      plan(selectorOf(card), { from: inColumn ?? stock, to: waste, turns: !inColumn });
    }
    for (const card of shown.pile.filter((card) => !next.pile.includes(card))) {
      plan(selectorOf(card), { from: waste });
    }
  }

  /** Call after rendering. */
  play(root: ParentNode): void {
    fly(
      this.#planned.splice(0).flatMap(([selector, flight]) => {
        const card = root.querySelector<CardElement>(selector);
        return card ? { ...flight, card } : [];
      }),
      this.#scale,
    );
  }
}
