import type { Suit } from '../engine/cards.js';
import { RANK_STROKES } from '../ui/art/ranks.js';
import { pip } from '../ui/art/suits.js';
import { div, path, picture } from './dom.js';

const card = (rank: string, suit: Suit, colour: string): Element =>
  picture(
    `card ${colour}`,
    '100 140',
    path('rank', `M12 11${RANK_STROKES[rank]}`),
    path('pips', pip(suit, 77, 24, 1.45) + pip(suit, 50, 88, 2.8)),
  );

/** A row of treetops is a dotted line. */
const horizon = (): Element =>
  picture(
    'horizon',
    '1400 40',
    path('trees far', 'M0 33H1410'),
    path('trees far tall', 'M0 30H1410'),
    path('trees', 'M0 39H1410'),
    path('trees tall', 'M23 37H1410'),
  );

const flag = (): Element =>
  picture(
    'flag',
    '80 120',
    path('cup', 'M10 110a14 5.5 0 1 0 0-.1'),
    path('pole', 'M22 6a2 2 0 0 1 4 0v107h-4z'),
    path('cloth', 'M26 7c16-6 30 6 48 1v33c-18 5-32-7-48-1z'),
    path('ball', 'M52 111a6 6 0 1 0 0-.1'),
  );

/** The course, with a chain of three cards on its green. */
export const scene = (): HTMLElement =>
  div(
    'scene',
    horizon(),
    div(
      'green',
      card('7', 'C', 'clubs'),
      card('8', 'H', 'hearts'),
      card('9', 'S', 'spades'),
      flag(),
    ),
  );
