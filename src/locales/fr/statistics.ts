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
  handicap: 'Handicap',
  handicapAbout: 'Vos coups perdus en neuf trous, d’après vos {n} derniers sans aide. Visez bas.',
  handicapNeeds: {
    one: 'Pour en avoir un, jouez encore {n} trou sans annuler, sans indice ni caddie.',
    many: 'Pour en avoir un, jouez encore {n} trous sans annuler, sans indice ni caddie.',
    other: 'Pour en avoir un, jouez encore {n} trous sans annuler, sans indice ni caddie.',
  },
  handicapFirst: 'Votre premier handicap\u00a0: {n}',
  handicapDown: 'Le handicap descend de {was} à {n}',
  handicapUp: 'Le handicap monte de {was} à {n}',
  costliestHabit: 'Votre habitude la plus coûteuse',
  tryFault: 'Corriger\u00a0: {game}, action {n}',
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
