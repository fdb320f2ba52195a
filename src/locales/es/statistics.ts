import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  records: 'Estadísticas',
  whichGames: 'Partidas',
  allGames: 'Todas',
  bestHole: 'Mejor hoyo',
  bestRound: 'Mejor vuelta',
  holesPlayed: 'Hoyos',
  meanStrokes: 'Media de golpes',
  shareCleared: 'Ganados',
  clears: 'Victorias',
  histogram: 'Resultados',
  overParOrMore: '+{n} o más',
  latest: 'Último',
  notCharted: {
    one: '{n} hoyo de una versión anterior no entra en la media ni en el gráfico.',
    many: '{n} de hoyos de una versión anterior no entran en la media ni en el gráfico.',
    other: '{n} hoyos de una versión anterior no entran en la media ni en el gráfico.',
  },
  handicap: 'Hándicap',
  handicapAbout:
    'Los golpes que regalas en nueve hoyos, según tus últimos {n} sin ayuda. Cuanto menos, mejor.',
  handicapNeeds: {
    one: 'Para tenerlo, juega {n} hoyo más sin deshacer, pistas ni caddie.',
    many: 'Para tenerlo, juega {n} hoyos más sin deshacer, pistas ni caddie.',
    other: 'Para tenerlo, juega {n} hoyos más sin deshacer, pistas ni caddie.',
  },
  handicapFirst: 'Tu primer hándicap: {n}',
  handicapDown: 'El hándicap baja de {was} a {n}',
  handicapUp: 'El hándicap sube de {was} a {n}',
  costliestHabit: 'Tu hábito más caro',
  tryFault: 'Corregir: {game}, jugada {n}',
  trendList: 'Del más antiguo al último: {list}',
  trendWaiting: 'El caddie repasa tus hoyos…',
  recent: 'Últimos hoyos',
  showMore: 'Ver más',
  history: 'Los diez mejores',
  ended: 'Fecha',
  notWon: 'Perdida',
  noHistory: 'Aún no hay partidas.',
  reviewOf: 'Analizar: {game}',

  archive: 'Archivo',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  dayUnplayed: 'Sin jugar',
  dayUnderWay: 'En curso',
  dayPlayed: 'Jugado',
  archiveNote: 'Los días pasados no cambian tu racha.',
};

export default MESSAGES;
