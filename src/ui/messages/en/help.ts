/** How to play. */
export const HELP = {
  help: 'How to play',
  helpRules:
    'Clear the table. Take a column’s bottom card if it is one rank above or below the waste; suits do not matter.\n' +
    'Flip the stock whenever you like. The hole ends when the table is clear, or the stock is empty and nothing fits.',
  helpKingStop: 'The one exception: nothing goes on a King, not even a Queen.',
  queenOnKing: 'Queen on King',
  aceOnKing: 'Ace on King',
  kingOnAce: 'King on Ace',
  allowed: 'Yes',
  notAllowed: 'No',
  helpPar: {
    one: 'Par is {n} card left. The scorecard circles a hole under par, and boxes one over.',
    other: 'Par is {n} cards left. The scorecard circles a hole under par, and boxes one over.',
  },
  helpStreak: 'Finish the daily on its day, with any score. Days in a row make a streak.',
  /** One line for each scoring, in this order. */
  helpScoring:
    'Golf: each card left is a stroke, and a clear scores minus the flips left. Low is good.\n' +
    'Points: a chain’s cards earn 10, 15, 20… Every 15 seconds costs 2. A clear earns bonuses.\n' +
    'Casino: a deal costs 52. Leave 4 cards to win it back, fewer to double it.',
  controls: 'Controls',
  /** Only the first line is shown. The keys are listed apart, less those that a page has disabled. */
  helpControls: 'Tap a column, or drag its card to the waste. Tap the stock to flip.',
  keyTake: 'Take a card',
  keyFlip: 'Flip',
  /** The names on two keys. */
  keyEnter: 'Enter',
  keySpace: 'Space',
  tips: 'Tips',
  aboutCaddie:
    'The caddie knows only what you can know, and marks the best move. Press Why? to watch it played out beside another.',
  hintPeeks:
    'Hint peeks at the stock for a clear, or else takes the longest chain. The review never peeks, so it may mark Hint’s moves.',
};
