/** Hints, the caddie's advice and its verdict. */
export const CADDIE = {
  takeMove: 'take {card}',
  flipMove: 'flip',
  'hint-clear': 'For the best clear, {move}. Hints peek at the stock.',
  'hint-chain': 'No clear is left, even peeking. Longest chain: {move}',
  'hint-flip': 'No clear is left, even peeking. Nothing fits: {move}',

  caddie: 'Caddie',
  thinking: 'The caddie is thinking…',
  caddieMove: 'The caddie’s move: {move}.',
  moveInColumn: '{move} in column {n}',
  otherChoice: 'Or {move}.',
  adviceUnit: 'Figures: extra strokes, on average',
  givesUp: {
    one: 'That gives up {n} stroke, on average.',
    other: 'That gives up {n} strokes, on average.',
  },
  givesUpLittle: 'That gives up less than a tenth of a stroke.',
  justAsGood: 'That is just as good.',

  // Why the caddie's move is best. On a small phone, each has about 65 letters' room.
  'reason-only-move': 'There is no other move.',
  mustFlip: 'Nothing fits, so flip.',
  'reason-clears': { one: 'Clears the table.', other: 'Clears the table with a chain of {n}.' },
  'reason-level': 'The best {n} choices are level.',
  'reason-chain': 'Starts a chain of {n}.',
  /** `n` is how many cards of that rank are on the table. */
  'reason-keep': {
    one: 'Keep the {card}: the table’s {rank} needs it.',
    other: 'Keep the {card}: the table’s {rank}s need it.',
  },
  'reason-taller-card': 'Same rank, from a taller column.',
  'reason-taller-column': 'Same chain, from a taller column.',
  'reason-uncovers': {
    one: 'Frees the {card}, which fits {n} stock card.',
    other: 'Frees the {card}, which fits {n} stock cards.',
  },
  'reason-more-outs': 'Leaves more chances: {n} of {total} flips give a take.',
  'reason-sets-up': 'Sets up the next flip: a chain of {mean} on average, not {other}.',
  'reason-hard-card': 'Its chain gets rid of the {card}. Cards left that it fits: {n}.',
  'reason-digs': 'Digs deeper into the taller columns.',
  'reason-flip-first': 'The {card} is better left for later.',
  'reason-take-first': 'Taking a card beats flipping here.',
  'reason-on-average': 'Scores best on average.',

  counter: 'Card counter',
  inStock: 'Still in the stock: {ranks}.',
  rankCount: { one: '{rank}: {n} card', other: '{rank}: {n} cards' },

  judging: 'The caddie is going over your play…',
  youAndCaddie: 'You {you}, the caddie {caddie}',
  youAndCaddieStrokes: 'Strokes: you {you}, the caddie {caddie}',
  givenAway: {
    one: '{n} stroke given away, on average',
    other: '{n} strokes given away, on average',
  },
  noneGivenAway: 'No strokes given away',
};
