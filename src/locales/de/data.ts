import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  export: 'Export',
  import: 'Import',
  reset: 'Leeren',
  confirmReset: 'Alle Rekorde, die Tage in Folge und das Konto löschen?',
  erase: 'Löschen',
  imported: 'Rekorde importiert.',
  importedHoles: { one: '{n} Loch mehr.', other: '{n} Löcher mehr.' },
  importedGames: { one: '{n} laufendes Spiel.', other: '{n} laufende Spiele.' },
  importedBalance: 'Konto: vorher {before}, jetzt {after}.',
  importedStreak: 'Tage in Folge: vorher {before}, jetzt {after}.',
  importedNothing: 'Keine Summe hat sich geändert.',
  importFuture: 'Nicht importiert: Das Datum der Datei liegt in der Zukunft.',
  importFarTooLarge: 'Nicht importiert: Die Datei ist größer als {n} MB.',
  importTooLarge: 'Nicht importiert: Die Datei ist größer als 1 MB.',
  importForeign: 'Nicht importiert: Das ist keine Rekorddatei von Golf-Solitär.',
  importDamaged: 'Nicht importiert: Die Datei ist beschädigt oder enthält unmögliche Werte.',
  importNewer: 'Nicht importiert: Die Datei stammt aus einer neueren Version des Spiels.',
  discard: 'Verwerfen',
  confirmDiscard: 'Dieses Spiel verwerfen? Beendete Löcher bleiben in der Statistik.',
  confirmSetAside: 'Dieses Spiel aus der Liste nehmen? Es lässt sich nicht neu beginnen.',
  moreGames: { one: '{n} weiteres Spiel', other: '{n} weitere Spiele' },
  archiveNoteYesterday:
    'Von früheren Tagen zählt nur das gestern begonnene Spiel als Tag in Folge.',
  storageBlocked: 'Der Speicher ist gesperrt oder voll. Der Spielstand wird nicht gespeichert.',
  storageDamaged: 'Beschädigte Daten wurden beiseitegelegt. Der Rest bleibt erhalten.',
  storageNewer:
    'Die Daten stammen aus einer neueren Version. Der Spielstand wird nicht gespeichert.',
  badLinkDate: 'Der Tag im geteilten Link ist nicht verfügbar. Dies ist das heutige Spiel.',
  badLink: 'Der geteilte Link ist beschädigt. Dies ist das übliche Spiel.',
};

export default MESSAGES;
