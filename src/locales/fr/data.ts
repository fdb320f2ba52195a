import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  export: 'Exporter',
  import: 'Importer',
  reset: 'Réinitialiser',
  confirmReset: 'Effacer tous les records, les jours de suite et le solde\u00a0?',
  erase: 'Effacer',
  imported: 'Records importés.',
  importedHoles: {
    one: '{n} trou de plus.',
    many: '{n} de trous de plus.',
    other: '{n} trous de plus.',
  },
  importedGames: {
    one: '{n} partie en cours.',
    many: '{n} de parties en cours.',
    other: '{n} parties en cours.',
  },
  importedBalance: 'Le solde passe de {before} à {after}.',
  importedStreak: 'Les jours de suite passent de {before} à {after}.',
  importedNothing: 'Aucun total n’a changé.',
  importFuture: 'Import impossible\u00a0: le fichier porte une date future.',
  importFarTooLarge: 'Import impossible\u00a0: le fichier dépasse {n}\u00a0Mo.',
  importTooLarge: 'Import impossible\u00a0: le fichier dépasse 1\u00a0Mo.',
  importForeign: 'Import impossible\u00a0: ce n’est pas un fichier de records de Solitaire Golf.',
  importDamaged:
    'Import impossible\u00a0: le fichier est endommagé ou ses chiffres sont incohérents.',
  importNewer: 'Import impossible\u00a0: le fichier vient d’une version plus récente du jeu.',
  discard: 'Abandonner',
  confirmDiscard:
    'Abandonner cette partie\u00a0? Les trous terminés restent dans vos statistiques.',
  confirmSetAside: 'Retirer cette partie de la liste\u00a0? Elle ne peut pas être recommencée.',
  moreGames: { one: '{n} autre partie', many: '{n} d’autres parties', other: '{n} autres parties' },
  archiveNoteYesterday:
    'Des jours passés, seule la partie commencée hier compte dans vos jours de suite.',
  storageBlocked: 'Le stockage est bloqué ou plein\u00a0: la progression ne sera pas enregistrée.',
  storageDamaged: 'Des données endommagées ont été mises de côté. Le reste est conservé.',
  storageNewer:
    'Les données viennent d’une version plus récente\u00a0: la progression ne sera pas enregistrée.',
  badLinkDate: 'Le jour du lien partagé n’est pas disponible\u00a0: voici le défi d’aujourd’hui.',
  badLink: 'Le lien partagé est endommagé\u00a0: voici la partie habituelle.',
};

export default MESSAGES;
