/** Statistics and the archive. */
export const STATISTICS = {
  records: 'Statistics',
  bestHole: 'Best hole',
  bestRound: 'Best round',
  holesPlayed: 'Holes',
  clears: 'Clears',
  history: 'Top ten',
  ended: 'Ended',
  notWon: 'Not cleared',
  noHistory: 'No games yet.',
  archive: 'Archive',
};
