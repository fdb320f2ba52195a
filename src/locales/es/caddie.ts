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
  caddieSays: 'Caddie: {advice}',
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
  lineFlips: 'Roba ya.',
  lineTakes: {
    one: 'Toma {n} carta y roba.',
    many: 'Toma {n} cartas y roba.',
    other: 'Toma {n} cartas y roba.',
  },
  lineEnds: { one: 'Toma {n} carta.', many: 'Toma {n} cartas.', other: 'Toma {n} cartas.' },
  'why-wasted': 'Robar antes desperdicia tu {card}.',
  'why-longer': 'La otra cadena solo toma {other}.',
  'why-bridge': {
    one: 'Guarda tu {card} de puente: {rank} × {n} en mesa.',
    many: 'Guarda tu {card} de puente: {rank} × {n} en mesa.',
    other: 'Guarda tu {card} de puente: {rank} × {n} en mesa.',
  },
  'why-stranded': 'Saca tu {card}: encaja sobre pocas cartas.',
  'why-follow-up': {
    one: 'Si sale {rank}, tomas {n} carta, no {other}.',
    many: 'Si sale {rank}, tomas {n} cartas, no {other}.',
    other: 'Si sale {rank}, tomas {n} cartas, no {other}.',
  },
  'why-two-flips': 'Si salen {rank} y luego {second}, tomas {n}, no {other}.',
  'why-taller': 'Rebaja una columna de {n} cartas, no de {other}.',
  'why-variety': 'Deja libres {n} valores distintos, no {other}.',
  'why-tie': 'La otra opción es igual de buena.',
  'why-close': 'Es un cálculo fino: compara las dos opciones.',
  lineCards: 'Cadena del caddie: {cards}.',
  otherCards: 'La otra cadena: {cards}.',
  'habit-flipping': 'Robar cuando encajaba una carta',
  'habit-short': 'Tomar la cadena más corta',
  'habit-spending': 'Gastar una carta que convenía guardar',
  'habit-setup': 'Dejar poco para el próximo robo',
  'habit-stranding': 'Dejar atrás una carta difícil',
  'habit-shallow': 'Rebajar la columna más baja',
  'cure-flipping': 'Mira las siete columnas antes de robar.',
  'cure-short': 'Cuenta cada cadena hasta el final antes de empezar.',
  'cure-spending': 'Para antes de una carta que otras necesitarán de puente.',
  'cure-setup': 'Mira qué destapas: deja lista una cadena para el próximo robo.',
  'cure-stranding': 'Si puedes elegir, toma la carta que encaja sobre menos cartas.',
  'cure-shallow': 'Entre cadenas iguales, rebaja la columna más alta.',
  lesson: {
    one: '{habit} costó {cost} de los {total} golpes regalados.',
    many: '{habit}, {n} veces, costó {cost} de los {total} golpes regalados.',
    other: '{habit}, {n} veces, costó {cost} de los {total} golpes regalados.',
  },
  lessonTwice: '{habit}, dos veces, costó {cost} de los {total} golpes regalados.',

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
