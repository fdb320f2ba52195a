/** The result card, and sharing from it. */
export const RESULT = {
  /** `n` is in strokes. */
  beatCaddie: 'You beat the caddie by {n}',
  caddieWon: 'The caddie won by {n}',
  tiedCaddie: 'You tied with the caddie',

  /** These four are badges. A clear is a table with no card left. */
  firstClear: 'Your first clear!',
  bestHoleYet: 'Your best hole yet!',
  bestRoundYet: 'Your best round yet!',
  /** `n` is 7, 30, or a multiple of 100. */
  streakReached: { one: '{n} day in a row!', other: '{n} days in a row!' },

  askName: 'Who shall we say it is from?',
  /** Above the buttons, on one line with `changeName`. */
  sharingAs: 'Sharing as {name}',
  changeName: 'Change name',
  /** A small button, which shares the result as an image. */
  picture: 'Picture',
  pictureCopied: 'Picture copied. Paste it to a friend.',
  pictureSaving: 'Saving the picture to your downloads.',

  /** In How to play, above a key to the emoji. */
  helpShareHole:
    'A shared hole has one mark for the first card and one for each flip. Each shows how many cards you then took.',
  helpShareRound: 'A shared round has one mark for each hole.',
  /** Captions in that key, each under one emoji. */
  markUnderPar: 'Under par',
  markOverPar: 'Over par',
  markCleared: 'Cleared',
};
