import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  help: 'Ayuda',
  helpRules:
    'Despeja la mesa. Toma la última carta de una columna si su valor es uno más o uno menos que el del descarte; el palo no importa.\n' +
    'Roba del mazo cuando quieras. El hoyo termina al despejar la mesa, o cuando el mazo se agota y nada encaja.',
  helpKingStop: 'La única excepción: nada va sobre un rey, ni siquiera una reina.',
  queenOnKing: 'Reina sobre rey',
  aceOnKing: 'As sobre rey',
  kingOnAce: 'Rey sobre as',
  allowed: 'Sí',
  notAllowed: 'No',
  helpPar: {
    one: 'El par es dejar {n} carta. La tarjeta marca con un círculo los hoyos bajo par, y con un cuadro los sobre par.',
    many: 'El par es dejar {n} de cartas. La tarjeta marca con un círculo los hoyos bajo par, y con un cuadro los sobre par.',
    other:
      'El par es dejar {n} cartas. La tarjeta marca con un círculo los hoyos bajo par, y con un cuadro los sobre par.',
  },
  helpStreak:
    'Termina el reparto del día en su fecha, con cualquier resultado. Los días seguidos forman una racha.',
  helpScoring:
    'Golf: cada carta que queda es un golpe; si despejas la mesa, cada carta del mazo resta uno. Cuanto menos, mejor.\n' +
    'Puntos: las cartas de una cadena valen 10, 15, 20… Cada 15 segundos cuestan 2. Despejar da bonos.\n' +
    'Casino: un reparto cuesta 52. Deja 4 cartas para recuperarlos, o menos para doblarlos.',
  controls: 'Controles',
  helpControls: 'Toca una columna o arrastra su carta al descarte. Toca el mazo para robar.',
  keyTake: 'Tomar una carta',
  keyFlip: 'Robar',
  keyEnter: 'Intro',
  keySpace: 'Espacio',
  tips: 'Consejos',
  helpCaddie:
    'El caddie solo sabe lo que tú puedes saber, y explica por qué. Su cadena lleva números claros y acaba en el cuadrado; una peor, números oscuros. Una cifra como +1,2 es lo que cuesta esa jugada, en golpes.',
  hintPeeks:
    'La pista mira el mazo buscando una solución, o toma la cadena más larga. El análisis nunca mira, y puede marcar sus jugadas.',
};

export default MESSAGES;
