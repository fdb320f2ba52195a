/** `<golf-today>`, a link to the daily. It can be as narrow as 160 px. */
export const TODAY = {
  /** These seven are worded as the game's messages with the same keys. */
  title: 'Golf Solitaire',
  daily: 'Daily deal',
  dailyAbout: 'The same cards for everyone today',
  editionOf: '{series} No. {number}',
  seriesOf: '{series}, {date}',
  dailyOf: 'Daily, {date}',
  continue: 'Continue',

  /** A button. It and the next three have room for about 14 letters. */
  play: 'Play',
  /** The reader's score for today's hole. It can be 0 or below. */
  strokes: { one: '{n} stroke', other: '{n} strokes' },
  /** In place of that score, if it is no longer stored. */
  played: 'Played',
  /** Days in a row on which the reader has finished the daily. */
  streak: { one: '{n}-day streak', other: '{n}-day streak' },
};
