/** The review of a hole. */
export const REVIEW = {
  youScored: { one: 'You scored {n} stroke', other: 'You scored {n} strokes' },
  /** Above the name of the habit that lost most strokes. The hole may be another player's. */
  holesHabit: 'The habit that cost most',
  /** Above a picture of that habit. */
  habitExample: 'For example, at move {n}:',
  /** Heads a sum: this table's average, plus choices, plus luck, makes the score. */
  sumHeading: 'Where the score came from',
  /** The sum's first row. A decimal stands beside it, and the next message under it. */
  sumAverage: 'Good play averages',
  sumAverageAbout: 'on this table, over all orders of the stock',
  sumChoices: 'Your choices cost',
  sumChoicesAbout: 'on average, judged without seeing the stock',
  sumUnlucky: 'Unlucky flips',
  sumLucky: 'Lucky flips',
  sumScore: 'Your strokes',
  /** Under the sum. `n` is in strokes, and may be negative. */
  bestThisStock: 'With the stock in this order, the best possible was {n}.',
  /** The same, where even that is worse than the average. */
  bestHardStock: 'This stock was a hard one: nobody could do better than {n}.',
  graph: 'Expected strokes, move by move',
  graphChoices: 'Your choices',
  graphFlips: 'Luck of the flips',
  expectedNow: 'Strokes expected: {strokes}.',
  'grade-best': 'Best',
  'grade-fine': 'Fine',
  'grade-slip': 'Slip',
  'grade-mistake': 'Mistake',
  'grade-blunder': 'Blunder',
  'count-slip': { one: '{n} slip', other: '{n} slips' },
  'count-mistake': { one: '{n} mistake', other: '{n} mistakes' },
  'count-blunder': { one: '{n} blunder', other: '{n} blunders' },
  noMistakes: 'No mistakes. Well played!',
  stepThrough: 'Step through',
  back: 'Back',

  moves: 'Your moves',
  moveOf: 'Move {n}: {move}.',
  moveBest: 'Nothing was better.',
  moveCost: { one: 'It cost {n} stroke.', other: 'It cost {n} strokes.' },
  moveCostLittle: 'It cost next to nothing.',
  luckyCard: {
    one: 'Good luck: the {card} saved {n} stroke.',
    other: 'Good luck: the {card} saved {n} strokes.',
  },
  unluckyCard: {
    one: 'Bad luck: the {card} cost {n} stroke.',
    other: 'Bad luck: the {card} cost {n} strokes.',
  },
  finalPosition: 'The hole ended here.',
  previous: 'Previous move',
  next: 'Next move',
  playOn: 'Play from here',

  tryMistakes: 'Try your mistakes',
  /** It counts the moves to try again, which may be of any grade. */
  mistakeOf: 'Exercise {n} of {total}',
  findBetter: 'Find a better move, and play it on the table.',
  tryAnother: 'Try another move.',
  foundBest: 'That’s it!',
  foundGood: 'Good enough!',
  showMe: 'Show me',
  nextMistake: 'Next mistake',
  toSummary: 'Back to the summary',

  /** A line is a series of moves. The best one knows the stock’s order. */
  watch: 'Best line',
  reviewing: 'Finding the best line…',
  bestLine: 'Best line: move {n} of {total}.',
  lineScore: {
    one: 'The best line scores {n} stroke.',
    other: 'The best line scores {n} strokes.',
  },
  reviewNote: 'The best line knows the stock’s order; you did not.',
  pause: 'Pause',
  /** Goes on after `pause`. */
  resumeLine: 'Watch',
  tryLine: 'Try it yourself',
};
