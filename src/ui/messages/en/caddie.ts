/** Hints, the caddie and the review. */
export const CADDIE = {
  takeMove: 'take {card}',
  flipMove: 'flip',
  'hint-clear': 'Peeking at the stock, the best way to clear: {move}',
  'hint-chain': 'Even peeking at the stock, no clear is left. Longest chain: {move}',
  'hint-flip': 'Even peeking at the stock, no clear is left. Nothing fits: {move}',

  caddie: 'Caddie',
  counter: 'Card counter',

  reviewing: 'Finding the best line…',
  reviewSummary: 'You scored {strokes}. Best possible: {best}.',
  reviewNote: 'In strokes. The best line knows the stock’s order; you did not.',
  moves: 'Your moves',
  moveOf: 'Move {n}: {move}.',
  moveBest: 'Nothing was better.',
  moveCost: { one: 'It cost {n} stroke.', other: 'It cost {n} strokes.' },
  moveSlip: 'The clear slipped away here.',
  better: 'Better: {move}.',
  bestLine: 'Best line: move {n} of {total}.',
  previous: 'Previous move',
  next: 'Next move',
  watch: 'Best line',
  pause: 'Pause',
  playOn: 'Play from here',
};
