import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  friend: 'Freund',
  you: 'Du',
  yourName: 'Dein Name, wenn du magst',
  nameInLink: '„Teilen“ setzt deinen Namen in den Link.',
  helpedName: '{name} (mit Hilfe)',

  toBeat: '{name} hat {n}. Wer weniger Schläge hat, gewinnt.',
  toBeatShort: 'Zu schlagen: {n}, von {name}',
  toBeatRound: '{name} hat {total} in der Runde und {n} hier.',
  bestOfRivals: 'Das ist das Beste von {n} Gegnern.',
  ahead: '{n} vor {name}',
  behind: '{n} hinter {name}',
  levelWith: 'Gleichauf mit {name}',

  youWon: 'Du schlägst {name} um {n}',
  rivalWon: '{name} gewinnt um {n}',
  tied: 'Unentschieden gegen {name}',
  youChoseBetter: 'Du hast weniger verschenkt.',
  butYouChoseBetter: 'Aber du hast weniger verschenkt.',
  rivalChoseBetter: '{name} hat weniger verschenkt.',
  butRivalChoseBetter: 'Aber {name} hat weniger verschenkt.',
  choseAlike: 'Ihr habt gleich gut gewählt.',
  challenger: 'Herausforderer',
  answerTied: 'Unentschieden',
  answerAbout: 'Beide hatten dieselben Karten. Weniger Schläge gewinnen.',
  answerMovedOn: 'Weniger Schläge gewinnen. Diese Seite gibt jetzt andere Karten.',
  playTheseCards: 'Diese Karten spielen',
  standings: 'Rangliste',
  watchRival: 'Ansehen',
  watchMoves: '{name} ansehen: {game}',
  whereParted: 'Erster Unterschied',
  youPlayed: 'Dein Zug: {move}.',
  sameMoves: 'Ihr habt dieselben Züge gemacht.',

  challengeDamaged: 'Das Ergebnis in diesem Link ist abgeschnitten oder beschädigt und entfällt.',
  challengeTooLong: 'Das Ergebnis in diesem Link ist zu lang und entfällt.',
  challengeNewer: 'Das Ergebnis in diesem Link stammt aus einer neueren Version und entfällt.',
  challengeForeign: 'Das Ergebnis in diesem Link gilt für andere Karten und entfällt.',

  theirScore: { one: '{name}: {n} Schlag', other: '{name}: {n} Schläge' },
  theirChoices: 'Die Züge kosteten',
  theirLine: 'Züge',
  copyHole: 'Aufzeichnung dieses Lochs kopieren',
  copyPosition: 'Diese Stellung als Aufgabe kopieren',
  replayCopied: 'Kopiert: {replay}',
  replayToCopy: 'Kopiere das: {replay}',
  puzzle: 'Was würdest du spielen?',
  puzzleAsk: 'Nimm eine Karte, die auf {rank} passt, oder decke vom Stapel auf.',
  puzzleLast: 'Der Stapel ist leer. Nimm eine Karte, die auf {rank} passt.',
  puzzleDots: 'Die Punkte zählen die Karten im Stapel.',
  puzzleForced: 'Hier ist nur ein Zug erlaubt: {move}.',
  badReplay: 'Die Aufzeichnung lässt sich nicht zeigen: Sie ist abgeschnitten oder vertippt.',
  badReplayMove: 'Die Aufzeichnung lässt sich nicht zeigen: Zug {n} ist nicht erlaubt.',
  badReplayLink:
    'Das ist ein geteilter Link, keine Aufzeichnung. Öffne ihn und kopiere sie aus einer Analyse.',
};

export default MESSAGES;
