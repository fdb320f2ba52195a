import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  records: 'Statistik',
  whichGames: 'Spiele',
  allGames: 'Alle Spiele',
  bestHole: 'Bestes Loch',
  bestRound: 'Beste Runde',
  holesPlayed: 'Löcher',
  meanStrokes: 'Schnitt',
  shareCleared: 'Lösequote',
  clears: 'Gelöst',
  histogram: 'Ergebnisse',
  overParOrMore: 'Ab {n} über Par',
  latest: 'Zuletzt',
  notCharted: {
    one: '{n} Loch aus einer früheren Version fehlt in Schnitt und Diagramm.',
    other: '{n} Löcher aus einer früheren Version fehlen in Schnitt und Diagramm.',
  },
  handicap: 'Handicap',
  handicapAbout:
    'Verschenkte Schläge auf neun Löchern, aus deinen letzten {n} ohne Hilfe. Weniger ist besser.',
  handicapNeeds: {
    one: 'Spiele dafür noch {n} Loch ohne Rückgängig, Tipp und Caddie.',
    other: 'Spiele dafür noch {n} Löcher ohne Rückgängig, Tipp und Caddie.',
  },
  handicapFirst: 'Dein erstes Handicap: {n}',
  handicapDown: 'Handicap sinkt von {was} auf {n}',
  handicapUp: 'Handicap steigt von {was} auf {n}',
  costliestHabit: 'Deine teuerste Gewohnheit',
  tryFault: 'Üben: {game}, Zug {n}',
  trendList: 'Vom ältesten zum neuesten: {list}',
  trendWaiting: 'Der Caddie prüft deine Löcher…',
  recent: 'Letzte Löcher',
  showMore: 'Mehr zeigen',
  history: 'Die besten zehn',
  ended: 'Beendet',
  notWon: 'Nicht gelöst',
  noHistory: 'Noch keine Spiele.',
  reviewOf: 'Analyse: {game}',

  archive: 'Archiv',
  previousMonth: 'Vorheriger Monat',
  nextMonth: 'Nächster Monat',
  dayUnplayed: 'Nicht gespielt',
  dayUnderWay: 'Begonnen',
  dayPlayed: 'Gespielt',
  archiveNote: 'Frühere Tage zählen nicht als Tage in Folge.',
};

export default MESSAGES;
