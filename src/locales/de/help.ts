import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  help: 'Anleitung',
  helpRules:
    'Räume den Tisch ab. Nimm die unterste Karte einer Spalte, wenn sie einen Wert über oder unter der Ablage liegt; die Farbe ist egal.\n' +
    'Ziehe vom Stapel, wann du willst. Das Loch endet, wenn der Tisch leer ist, oder wenn der Stapel leer ist und nichts passt.',
  helpKingStop: 'Einzige Ausnahme: Auf einen König passt nichts, auch keine Dame.',
  queenOnKing: 'Dame auf König',
  aceOnKing: 'Ass auf König',
  kingOnAce: 'König auf Ass',
  allowed: 'Ja',
  notAllowed: 'Nein',
  helpPar: {
    one: 'Par ist {n} übrige Karte. Die Scorekarte zeigt unter Par einen Kreis, über Par ein Quadrat.',
    other:
      'Par sind {n} übrige Karten. Die Scorekarte zeigt unter Par einen Kreis, über Par ein Quadrat.',
  },
  helpStreak:
    'Beende das Spiel des Tages am selben Tag, egal mit welchem Ergebnis. Gezählt werden die Tage ohne Lücke.',
  helpScoring:
    'Golf: Jede übrige Karte ist ein Schlag. Wer abräumt, erhält einen Minusschlag je Karte im Stapel. Weniger ist besser.\n' +
    'Punkte: Die Karten einer Serie bringen 10, 15, 20 … Alle 15 Sekunden gehen 2 ab. Abräumen bringt Boni.\n' +
    'Casino: Ein Spiel kostet 52. Bei 4 übrigen Karten gibt es den Einsatz zurück, bei weniger das Doppelte.',
  controls: 'Steuerung',
  helpControls:
    'Tippe auf eine Spalte oder schiebe ihre Karte auf die Ablage. Tippe zum Ziehen auf den Stapel.',
  keyTake: 'Karte nehmen',
  keyFlip: 'Ziehen',
  keyEnter: 'Enter',
  keySpace: 'Leertaste',
  tips: 'Tipps',
  helpCaddie:
    'Der Caddie weiß nur, was du wissen kannst, und nennt den Grund. Seine Serie ist hell nummeriert und endet am Quadrat, eine schlechtere dunkel. Eine Zahl wie +1,2 nennt die Kosten eines Zuges in Schlägen.',
  hintPeeks:
    'Der Tipp spickt im Stapel nach einer Lösung oder nimmt die längste Serie. Die Analyse spickt nie und kann Tipps rügen.',
};

export default MESSAGES;
