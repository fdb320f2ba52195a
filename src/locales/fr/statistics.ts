import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  records: 'Statistiques',
  whichGames: 'Parties',
  allGames: 'Toutes',
  bestHole: 'Meilleur trou',
  bestRound: 'Meilleur parcours',
  holesPlayed: 'Trous',
  meanStrokes: 'Coups par trou',
  shareCleared: 'Réussite',
  clears: 'Victoires',
  histogram: 'Résultats',
  overParOrMore: '+{n} ou plus',
  latest: 'Dernier',
  notCharted: {
    one: '{n} trou d’une version antérieure est exclu de la moyenne et du graphique.',
    many: '{n} de trous d’une version antérieure sont exclus de la moyenne et du graphique.',
    other: '{n} trous d’une version antérieure sont exclus de la moyenne et du graphique.',
  },
  trend: 'Coups perdus',
  trendMean: {
    one: '{strokes} sur votre dernier trou. Visez bas.',
    many: '{strokes} par trou sur vos {n} derniers trous. Visez bas.',
    other: '{strokes} par trou sur vos {n} derniers trous. Visez bas.',
  },
  trendList: 'Du plus ancien au plus récent\u00a0: {list}',
  trendWaiting: 'Le caddie étudie vos trous…',
  recent: 'Derniers trous',
  showMore: 'Voir plus',
  history: 'Les dix meilleurs',
  ended: 'Date',
  notWon: 'Perdue',
  noHistory: 'Aucune partie pour l’instant.',
  reviewOf: 'Analyser\u00a0: {game}',

  archive: 'Archives',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  dayUnplayed: 'Non joué',
  dayUnderWay: 'En cours',
  dayPlayed: 'Joué',
  archiveNote: 'Les jours passés ne comptent pas dans vos jours de suite.',
};

export default MESSAGES;
