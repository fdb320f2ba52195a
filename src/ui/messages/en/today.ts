/** `<golf-today>`, a link to the daily. It can be 160 px wide, so each of these has about 14 letters' room. */
export const TODAY = {
  /** A button. */
  todayPlay: 'Play',
  /** The reader's score for today's hole. It can be 0 or below. */
  todayStrokes: { one: '{n} stroke', other: '{n} strokes' },
  /** In place of that score, if it is no longer stored. */
  todayPlayed: 'Played',
  /** Days in a row on which the reader has finished the daily. */
  todayStreak: { one: '{n}-day streak', other: '{n}-day streak' },
};
