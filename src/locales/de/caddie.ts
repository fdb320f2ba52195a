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
  caddieSays: 'Caddie: {advice}',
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
  lineFlips: 'Jetzt ziehen.',
  lineTakes: { one: '{n} Karte nehmen, dann ziehen.', other: '{n} Karten nehmen, dann ziehen.' },
  lineEnds: { one: '{n} Karte nehmen.', other: '{n} Karten nehmen.' },
  'why-wasted': 'Sonst bleibt {card} ungenutzt.',
  'why-longer': 'Die dunkle Serie nimmt nur {other}.',
  'why-stranded': {
    one: '{card} muss weg: Später führt nur {n} Karte hin.',
    other: '{card} muss weg: Später führen nur {n} Karten hin.',
  },
  'why-last-chance': '{card} muss weg: Später führt nichts mehr hin.',
  'why-one-way': '{card} muss weg: Nur {rank} führt hin.',
  'why-tie': 'Die dunkle Serie ist genauso gut.',
  'why-tie-flip': 'Sofort ziehen ist genauso gut.',
  'why-bridge': {
    one: '{card} als Brücke aufheben: noch {n} × {rank}.',
    other: '{card} als Brücke aufheben: noch {n} × {rank}.',
  },
  'why-follow-up': {
    one: 'Kommt dann {rank}, geht {n} Karte statt {other}.',
    other: 'Kommt dann {rank}, gehen {n} Karten statt {other}.',
  },
  'why-two-flips': 'Kommen {rank}, dann {second}, gehen {n} statt {other}.',
  'why-taller': 'Das baut eine Spalte mit {n} Karten ab statt mit {other}.',
  'why-variety': 'So liegen {n} verschiedene Werte frei statt {other}.',
  'why-close': 'Eine knappe Rechnung: Vergleiche beide Wege.',
  lineCards: 'Serie des Caddies: {cards}.',
  otherCards: 'Die dunkle Serie: {cards}.',
  'habit-flipping': 'Ziehen, obwohl eine Karte passte',
  'habit-short': 'Die kürzere Serie nehmen',
  'habit-spending': 'Eine Brückenkarte verbrauchen',
  'habit-setup': 'Die nächste Karte nicht vorbereiten',
  'habit-stranding': 'Eine schwierige Karte liegen lassen',
  'habit-shallow': 'Die kürzere Spalte abbauen',
  'cure-flipping': 'Prüfe alle sieben Spalten, bevor du ziehst.',
  'cure-short': 'Zähle jede Serie zu Ende, bevor du eine beginnst.',
  'cure-spending': 'Halte vor einer Karte an, die andere als Brücke brauchen.',
  'cure-setup': 'Achte darauf, was frei wird: Bereite die nächste Serie vor.',
  'cure-stranding': 'Nimm im Zweifel die Karte, zu der die wenigsten führen.',
  'cure-shallow': 'Baue bei gleich langen Serien die höhere Spalte ab.',
  lesson: {
    one: '{habit}: {cost} von {total} verschenkten Schlägen.',
    other: '{habit}, {n}-mal: {cost} von {total} verschenkten Schlägen.',
  },
  lessonTwice: '{habit}, zweimal: {cost} von {total} verschenkten Schlägen.',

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
