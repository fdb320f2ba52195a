/** Statistics and the archive. */
export const STATISTICS = {
  records: 'Statistics',
  whichGames: 'Games',
  allGames: 'All games',
  /** The first of five buttons in a row, before the four rules. Keep it short. */
  allRules: 'All rules',
  bestHole: 'Best hole',
  bestRound: 'Best round',
  holesPlayed: { one: 'Hole', other: 'Holes' },
  meanStrokes: 'Average strokes',
  /** Labels a percentage of holes. `clears` labels their number. */
  shareCleared: 'Cleared',
  clears: { one: 'Clear', other: 'Clears' },
  histogram: 'Results',
  overParOrMore: '{n} or more over',
  /** Marks the chart’s bar that has the latest hole. */
  latest: 'Latest',
  notCharted: {
    one: '{n} hole from an earlier version is not in the average or the chart.',
    other: '{n} holes from an earlier version are not in the average or the chart.',
  },
  handicap: 'Handicap',
  /** `n` is 5 to 20. A deal is new if the player has never seen its cards before. */
  handicapFrom:
    'The strokes that you give away in nine holes. Lower is better. It comes from your last {n} new deals without help, in any game and under any rule.',
  handicapLacks: {
    one: 'Play {n} more new deal without undo, hints or the caddie to get one.',
    other: 'Play {n} more new deals without undo, hints or the caddie to get one.',
  },
  handicapFirst: 'Your first handicap: {n}',
  handicapDown: 'Handicap down from {was} to {n}',
  handicapUp: 'Handicap up from {was} to {n}',
  costliestHabit: 'Your costliest habit',
  tryFault: 'Try again: {game}, move {n}',
  /** The chart, for a screen reader. `list` is its numbers. */
  trendList: 'From oldest to latest: {list}',
  trendWaiting: 'The caddie is going over your holes…',
  recent: 'Recent holes',
  showMore: 'Show more',
  history: 'Top ten',
  /** Heads a column of dates. */
  ended: 'Ended',
  notWon: 'Not cleared',
  noHistory: 'No games yet.',
  reviewOf: 'Review {game}',

  archive: 'Archive',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayUnplayed: 'Not played',
  dayUnderWay: 'Under way',
  dayPlayed: 'Played',
  archiveNote: 'Past days do not change your streak.',
};
