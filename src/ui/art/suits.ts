import type { Suit } from '../../engine/cards.js';

/** About 20 units across, centred, and in relative commands only, so that `pip` can scale them. */
const SUIT_OUTLINES: Record<Suit, string> = {
  C: 'm-1 3.5c-2.5 4.5-9 3-9-1.7 0-3.5 3.7-5.5 6.8-3.8-3.3-3.3-1.2-8.5 3.2-8.5s6.5 5.2 3.2 8.5c3.1-1.7 6.8.3 6.8 3.8 0 4.7-6.5 6.2-9 1.7q.3 4.5 2.8 7h-7.6q2.5-2.5 2.8-7z',
  D: 'm0-11q3.5 6 8.5 11-5 5-8.5 11-3.5-6-8.5-11 5-5 8.5-11z',
  H: 'm0 10.5c-2-4.5-10-9-10-15 0-6 8.5-7.5 10-1 1.5-6.5 10-5 10 1 0 6-8 10.5-10 15z',
  S: 'm0-10.5c2 4 9.5 7.5 9.5 12.5 0 4.5-6 6-8.5 2.2q.3 4 2.8 6.3h-7.6q2.5-2.3 2.8-6.3c-2.5 3.8-8.5 2.3-8.5-2.2 0-5 7.5-8.5 9.5-12.5z',
};

const scaledOutlines: Record<string, string> = {};

/** Path data for a suit. A negative scale turns it over. One path can so hold all of a card's pips. */
export const pip = (suit: Suit, x: number, y: number, scale: number): string =>
  `M${x} ${y}` +
  (scaledOutlines[suit + scale] ??= SUIT_OUTLINES[suit].replace(
    /-?\d*\.?\d+/g,
    (size) => ` ${Math.round(+size * scale * 100) / 100}`,
  ));
