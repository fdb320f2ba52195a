import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  takeMove: '{card} nehmen',
  flipMove: 'ziehen',
  'hint-clear': 'Mit Blick in den Stapel, beste Lösung: {move}',
  'hint-chain': 'Auch mit Spicken unlösbar. Längste Serie: {move}',
  'hint-flip': 'Auch mit Spicken unlösbar. Nichts passt: {move}',

  caddie: 'Caddie',
  thinking: 'Der Caddie überlegt…',
  caddieMove: 'Der Caddie rät: {move}.',
  moveInColumn: '{move}, Spalte {n}',
  otherChoice: 'Oder {move}.',
  adviceUnit: 'Zahlen: zusätzliche Schläge im Schnitt',
  givesUp: {
    one: 'Das kostet im Schnitt {n} Schlag.',
    other: 'Das kostet im Schnitt {n} Schläge.',
  },
  givesUpLittle: 'Das kostet weniger als einen Zehntelschlag.',
  justAsGood: 'Das ist genauso gut.',

  'reason-only-move': 'Es gibt keinen anderen Zug.',
  mustFlip: 'Nichts passt: aufdecken.',
  'reason-clears': {
    one: 'Räumt den Tisch ab.',
    other: 'Räumt den Tisch mit einer {n}er-Serie ab.',
  },
  'reason-level': 'Die besten {n} Züge sind gleich gut.',
  'reason-chain': 'Beginnt eine {n}er-Serie.',
  'reason-keep': {
    one: '{card} aufheben, als Anschluss für {rank}.',
    other: '{card} aufheben, als Anschluss für {rank}.',
  },
  'reason-taller-card': 'Gleicher Wert, aus einer höheren Spalte.',
  'reason-taller-column': 'Gleiche Serie, aus einer höheren Spalte.',
  'reason-uncovers': {
    one: '{card} wird frei und passt auf {n} Stapelkarte.',
    other: '{card} wird frei und passt auf {n} Stapelkarten.',
  },
  'reason-more-outs': 'Mehr Chancen: Bei {n} von {total} Stapelkarten geht es weiter.',
  'reason-sets-up': 'Nächste Karte: im Schnitt eine Kette von {mean} statt {other}.',
  'reason-hard-card': '{card} muss weg. Passende Karten im Spiel: {n}.',
  'reason-digs': 'Baut die höheren Spalten weiter ab.',
  'reason-flip-first': '{card} bleibt besser für später liegen.',
  'reason-take-first': 'Nehmen ist hier besser als Ziehen.',
  'reason-on-average': 'Im Schnitt am besten.',

  counter: 'Kartenzähler',
  inStock: 'Noch im Stapel: {ranks}.',
  rankCount: { one: '{rank}: {n} Karte', other: '{rank}: {n} Karten' },

  judging: 'Der Caddie prüft dein Spiel…',
  youAndCaddie: 'Du {you}, der Caddie {caddie}',
  youAndCaddieStrokes: 'Schläge: du {you}, der Caddie {caddie}',
  givenAway: {
    one: '{n} Schlag verschenkt, im Schnitt',
    other: '{n} Schläge verschenkt, im Schnitt',
  },
  noneGivenAway: 'Keinen Schlag verschenkt',
};

export default MESSAGES;
