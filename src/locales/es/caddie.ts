import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  takeMove: 'tomar {card}',
  flipMove: 'robar',
  'hint-clear': 'Mirando el mazo, la mejor solución: {move}',
  'hint-chain': 'Sin solución, ni mirando el mazo. Mejor cadena: {move}',
  'hint-flip': 'Sin solución, ni mirando el mazo. Nada encaja: {move}',

  caddie: 'Caddie',
  thinking: 'El caddie está pensando…',
  caddieMove: 'El caddie aconseja {move}.',
  moveInColumn: '{move} en la columna {n}',
  otherChoice: 'O {move}.',
  adviceUnit: 'Cifras: golpes de más, de media',
  givesUp: {
    one: 'Eso cuesta {n} golpe de media.',
    many: 'Eso cuesta {n} de golpes de media.',
    other: 'Eso cuesta {n} golpes de media.',
  },
  givesUpLittle: 'Eso cuesta menos de una décima de golpe.',
  justAsGood: 'Eso es igual de bueno.',

  'reason-only-move': 'No hay otra jugada.',
  mustFlip: 'Nada encaja: roba del mazo.',
  'reason-clears': {
    one: 'Despeja la mesa.',
    many: 'Despeja la mesa con una cadena de {n}.',
    other: 'Despeja la mesa con una cadena de {n}.',
  },
  'reason-level': 'Las {n} mejores jugadas empatan.',
  'reason-chain': 'Inicia una cadena de {n}.',
  'reason-keep': {
    one: 'Guarda tu {card}: hace falta para tu {rank}.',
    many: 'Guarda tu {card}: hace falta para cada {rank}.',
    other: 'Guarda tu {card}: hace falta para cada {rank}.',
  },
  'reason-taller-card': 'Mismo valor, de una columna más alta.',
  'reason-taller-column': 'Misma cadena, de una columna más alta.',
  'reason-uncovers': {
    one: 'Libera tu {card}, que encaja con {n} carta del mazo.',
    many: 'Libera tu {card}, que encaja con {n} de cartas del mazo.',
    other: 'Libera tu {card}, que encaja con {n} cartas del mazo.',
  },
  'reason-more-outs': 'Deja más opciones: en el mazo sirven {n} de {total}.',
  'reason-sets-up': 'Prepara el próximo robo: cadena media de {mean}, no de {other}.',
  'reason-hard-card': 'Quita tu {card}. Cartas restantes donde encaja: {n}.',
  'reason-digs': 'Rebaja más las columnas altas.',
  'reason-flip-first': 'Mejor deja tu {card} para después.',
  'reason-take-first': 'Aquí es mejor tomar que robar.',
  'reason-on-average': 'Da el mejor resultado de media.',

  counter: 'Contador de cartas',
  inStock: 'Aún en el mazo: {ranks}.',
  rankCount: {
    one: '{rank}: {n} carta',
    many: '{rank}: {n} de cartas',
    other: '{rank}: {n} cartas',
  },

  judging: 'El caddie repasa tu juego…',
  youAndCaddie: 'Tú {you}, el caddie {caddie}',
  youAndCaddieStrokes: 'Golpes: tú {you}, el caddie {caddie}',
  givenAway: {
    one: '{n} golpe regalado, de media',
    many: '{n} de golpes regalados, de media',
    other: '{n} golpes regalados, de media',
  },
  noneGivenAway: 'Ningún golpe regalado',
};

export default MESSAGES;
