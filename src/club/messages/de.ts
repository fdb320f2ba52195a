import type { Messages } from './en.js';

export const de: Messages = {
  leaderboard: 'Bestenliste',
  day: 'Tag',
  week: 'Woche',
  season: 'Saison',
  today: 'Heute',
  thisWeek: 'Diese Woche',
  edition: 'Nr.\u00a0{number}',
  earlier: 'Früher',
  later: 'Später',
  place: 'Platz',
  name: 'Name',
  days: 'Tage',
  strokes: 'Schläge',
  you: 'du',
  guest: 'Gast',
  countback: 'per Rückzählung',
  showAll: 'Alle {n} zeigen',
  watch: 'Dieses Loch ansehen',
  close: 'Schließen',
  empty: 'Noch keine Ergebnisse.',
  nobody: 'Niemand hat ein Ergebnis eingetragen.',
  finishToWatch: 'Beende das Loch dieses Tages, um die Spiele der anderen zu sehen.',
  weekRule:
    'Deine besten {n} von {days} Tagen zählen. Vorn liegt, wer mehr Tage hat, dann wer weniger Schläge hat.',
  seasonRule:
    'Nur deine besten Tage zählen, höchstens {n}. Vorn liegt, wer mehr Tage hat, dann wer weniger Schläge hat. Bei Gleichstand entscheidet der letzte Tag mit ungleichem Ergebnis.',
  noSeason: 'Es hat noch keine Saison begonnen.',
  winner: 'Sieg, {season}',
  winners: 'Geteilter Sieg, {season}',
  signInToSee: 'Melde dich an, um die Ergebnisse zu sehen.',
  offline: 'Die Bestenliste antwortet nicht. Neuer Versuch folgt…',

  whatCounts:
    'Dein erster Versuch am Loch des Tages zählt, wenn du ohne Rückgängig, Tipp und Caddie spielst.',
  firstCounts: 'Dein erster Versuch am Loch des Tages zählt.',
  opensOn: 'Die Bestenliste beginnt am {date}. Löcher davor zählen nicht.',
  closed: 'Die Liste für {date} ist geschlossen. Dieses Loch zählt nicht.',
  preview: 'Dieser Tag hat noch nicht begonnen. Dieses Loch zählt nicht.',
  helped: 'Du hast Rückgängig, einen Tipp oder den Caddie benutzt. Dieses Loch zählt nicht.',
  otherCards: 'Die Bestenliste hat für diesen Tag andere Karten. Dieses Loch zählt nicht.',
  helpWarning:
    'Mit Rückgängig, Neustart, Tipp oder Caddie zählt dieses Loch nicht für die Bestenliste.',
  keepPlaying: 'Weiterspielen',

  footNoHelp: 'Bestenliste: ohne Hilfe und Rückgängig',
  footFirst: 'Bestenliste: nur erste Versuche',
  footSignIn: 'Bestenliste: nur mit Anmeldung',
  footMembers: 'Bestenliste: nur für Mitglieder',
  footNotCounted: 'Bestenliste: Dieses Loch zählt nicht',
  footNotOpen: 'Bestenliste: ab {date}',
  footClosed: 'Bestenliste: Dieser Tag ist geschlossen',

  yourScore: 'Dein Ergebnis: {strokes} ({date})',
  notPostedHere: 'Dieses Ergebnis steht noch nicht in der Bestenliste.',
  willPostAs: 'Trag es als {name} in die Bestenliste ein.',
  firstNotPosted: 'Für die Bestenliste zählt nur dein erster Versuch.',
  yourName: 'Dein Name',
  nameOnBoard: 'Für die Bestenliste und für Links, die du teilst.',
  postInGame: 'Gib im Spiel beim Ergebnis deinen Namen ein, um es einzutragen.',
  post: 'Eintragen',
  postAs: 'Als {name} eintragen',
  postFirst: 'Erstes Ergebnis eintragen: {strokes}',
  sending: 'Wird eingetragen…',
  unanswered:
    'Die Bestenliste hat nicht geantwortet. Dein Ergebnis für {date} bleibt erhalten und wird erneut gesendet.',
  sendAgain: 'Erneut senden',
  waitsForAnother:
    'Das Ergebnis für {date} gehört jemand anderem. Es wird gesendet, sobald sich diese Person wieder anmeldet.',
  notPosted: 'Dein Ergebnis für {date} wurde nicht eingetragen. {reason}',
  notPostedYet: '{reason} Dein Ergebnis für {date} bleibt erhalten und wird erneut gesendet.',
  entered: 'Dein Ergebnis von {strokes} wurde eingetragen.',
  anothers: 'Dieser Browser hat dieses Loch für jemand anderen eingetragen.',
  placedToday: 'Du stehst heute auf Platz {place} von {count}.',
  placedOn: 'Du stehst am {date} auf Platz {place} von {count}.',
  firstStands: 'Es gilt dein früher eingetragenes Ergebnis: {strokes}.',
  removedOn: 'Die Spielleitung hat dein Ergebnis für {date} entfernt.',
  notEntered: 'Das Ergebnis dieses Lochs steht nicht in der Liste.',

  noAnswer: 'Die Bestenliste hat nicht geantwortet. Versuche es noch einmal.',
  signIn: 'Melde dich an, um ein Ergebnis einzutragen.',
  membersOnly:
    'Nur Mitglieder können eintragen. Öffne den privaten Link, den dir die Spielleitung geschickt hat.',
  banned: 'Die Spielleitung hat dich von dieser Bestenliste ausgeschlossen.',
  otherReader: 'Die Anmeldung hat gewechselt.',
  full: 'Die Liste dieses Tages ist voll.',
  noBoard: 'Für dieses Datum gibt es keine Liste.',
  unavailable: 'Diese Bestenliste ist nicht verfügbar.',
  played: 'Du hast für diesen Tag schon ein Ergebnis. Das erste gilt.',
  removed: 'Die Spielleitung hat es entfernt.',
  nameTaken:
    'Dieser oder ein sehr ähnlicher Name ist schon vergeben. Wähle einen anderen. Wenn es deiner ist, bitte die Spielleitung um einen Link.',
  nameFixed: 'Nur die Spielleitung kann deinen Namen ändern.',
  notOpen: 'Die Liste dieses Tages nimmt keine Ergebnisse an.',
  badName: 'Gib einen Namen mit höchstens {n} Zeichen ein.',
  badLink: 'Dieser private Link wurde schon benutzt oder ist abgelaufen. Bitte um einen neuen.',
  tooFast: 'Die Bestenliste ist gerade ausgelastet.',
  refused: 'Die Bestenliste konnte das nicht annehmen.',

  playingAs: 'Du spielst als',
  changeName: 'Namen ändern',
  save: 'Speichern',
  cancel: 'Abbrechen',
  otherDevice: 'Gerät hinzufügen',
  deviceHelp:
    'Öffne diesen Link auf deinem anderen Gerät, um dort unter deinem Namen zu spielen. Er gilt einmal und einen Tag lang. Gib ihn nicht weiter.',
  deviceLink: 'Dein privater Link',
  copy: 'Link kopieren',
  copied: 'Kopiert',
  signOut: 'Abmelden',
  signOutHelp:
    'Deine Ergebnisse bleiben erhalten. Um hier wieder zu spielen, brauchst du deinen privaten Link.',
  joined: 'Willkommen, {name}. Dieser Browser spielt jetzt unter deinem Namen.',
  continue: 'Weiter',
  switchPlayer:
    'Dieser Link ist für {name}, aber in diesem Browser spielt jemand anderes. Zu {name} wechseln?',
  playAs: 'Als {name} spielen',
  stayAs: '{name} bleiben',

  notSaved: 'Dein Spielstand erreicht diese Website nicht. Neuer Versuch folgt…',
  signedOut:
    'Du bist abgemeldet. Dein Spielstand bleibt erhalten und ist wieder da, sobald du dich anmeldest.',
  changedHands:
    'Jemand anderes hat sich angemeldet. Das Spiel zeigt jetzt den Spielstand dieser Person.',
  unreadable:
    'Der Spielstand in deinem Konto ist hier nicht lesbar und bleibt unverändert. Lade die Seite neu.',
  tooLarge: 'Dein Spielstand ist zu groß für diese Website.',
  guestPlay:
    'In diesem Browser wurde ohne Anmeldung gespielt. Diese Spiele zu deinem Konto hinzufügen?',
  guestDaily:
    'In diesem Browser wurde ohne Anmeldung gespielt, auch das heutige Loch. Diese Spiele zu deinem Konto hinzufügen und dort weitermachen?',
  addIt: 'Hinzufügen',
  leaveIt: 'Nein, danke',
  whoIsPlaying:
    'Die Website ist nicht erreichbar und kann nicht prüfen, wer spielt. Hast du dich zuletzt in diesem Browser angemeldet?',
  itIsMe: 'Ja, das war ich',
  playAsGuest: 'Nein, als Gast spielen',
  playingAsGuest:
    'Du spielst als Gast. Lade die Seite neu, um zum angemeldeten Konto zurückzukehren.',
  eraseEverywhere:
    'Alle Rekorde, die Tage in Folge und den Casino-Kontostand löschen: hier, in deinem Benutzerkonto und auf deinen anderen Geräten?',
  erasing: 'Wird gelöscht…',
  notErased:
    'Die Website hat das nicht bestätigt. Deine Rekorde wurden möglicherweise nicht gelöscht. Prüfe, ob du online und angemeldet bist, und versuche es noch einmal.',
};
