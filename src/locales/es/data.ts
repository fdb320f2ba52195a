import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  export: 'Exportar',
  import: 'Importar',
  reset: 'Reiniciar',
  confirmReset: '¿Borrar todos los récords, la racha y el saldo?',
  erase: 'Borrar',
  imported: 'Récords importados.',
  importedHoles: { one: '{n} hoyo más.', many: '{n} de hoyos más.', other: '{n} hoyos más.' },
  importedGames: {
    one: '{n} partida en curso.',
    many: '{n} de partidas en curso.',
    other: '{n} partidas en curso.',
  },
  importedBalance: 'El saldo pasa de {before} a {after}.',
  importedStreak: 'La racha pasa de {before} a {after}.',
  importedNothing: 'Ningún total ha cambiado.',
  importFuture: 'No se importó: el archivo tiene una fecha futura.',
  importFarTooLarge: 'No se importó: el archivo supera los {n} MB.',
  importTooLarge: 'No se importó: el archivo supera 1 MB.',
  importForeign: 'No se importó: no es un archivo de récords de Solitario Golf.',
  importDamaged: 'No se importó: el archivo está dañado o contiene cifras imposibles.',
  importNewer: 'No se importó: el archivo es de una versión más reciente del juego.',
  discard: 'Descartar',
  confirmDiscard: '¿Descartar esta partida? Los hoyos terminados siguen en tus estadísticas.',
  confirmSetAside: '¿Quitar esta partida de la lista? No se puede empezar de nuevo.',
  moreGames: { one: '{n} partida más', many: '{n} de partidas más', other: '{n} partidas más' },
  archiveNoteYesterday: 'De los días pasados, solo la partida empezada ayer cuenta para tu racha.',
  storageBlocked: 'El almacenamiento está bloqueado o lleno: no se guardará el progreso.',
  storageDamaged: 'Se han apartado algunos datos dañados. El resto se conserva.',
  storageNewer: 'Los datos son de una versión más reciente: no se guardará el progreso.',
  badLinkDate: 'El día del enlace compartido no está disponible: este es el reparto de hoy.',
  badLink: 'El enlace compartido está dañado: esta es la partida habitual.',
};

export default MESSAGES;
