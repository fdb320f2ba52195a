import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  friend: 'Amigo',
  you: 'Tú',
  yourName: 'Tu nombre, si quieres',
  nameInLink: '«Compartir» pone tu nombre en el enlace.',
  helpedName: '{name} (con ayuda)',

  toBeat: '{name} hizo {n}. Gana quien dé menos golpes.',
  toBeatShort: 'A batir: {n}, de {name}',
  toBeatRound: '{name} hizo {total} en la ronda y {n} aquí.',
  bestOfRivals: 'Es la mejor marca de {n} rivales.',
  ahead: '{n} por delante de {name}',
  behind: '{n} por detrás de {name}',
  levelWith: 'A la par con {name}',

  youWon: 'Ganas a {name} por {n}',
  rivalWon: '{name} gana por {n}',
  tied: 'Empatas con {name}',
  youChoseBetter: 'Tú regalaste menos.',
  butYouChoseBetter: 'Pero tú regalaste menos.',
  rivalChoseBetter: '{name} regaló menos.',
  butRivalChoseBetter: 'Pero {name} regaló menos.',
  choseAlike: 'Elegisteis igual de bien.',
  challenger: 'Retador',
  answerTied: 'Empate',
  answerAbout: 'Ambos jugaron las mismas cartas. Gana quien da menos golpes.',
  answerMovedOn: 'Gana quien da menos golpes. Esta página reparte ahora otras cartas.',
  playTheseCards: 'Jugar estas cartas',
  standings: 'Clasificación',
  watchRival: 'Ver',
  watchMoves: 'Ver a {name}: {game}',
  whereParted: 'Primera diferencia',
  youPlayed: 'Tu jugada: {move}.',
  sameMoves: 'Hicisteis las mismas jugadas.',

  challengeDamaged: 'El resultado de este enlace está cortado o dañado, así que se omite.',
  challengeTooLong: 'El resultado de este enlace es demasiado largo, así que se omite.',
  challengeNewer: 'El resultado de este enlace es de una versión más nueva, así que se omite.',
  challengeForeign: 'El resultado de este enlace es de otras cartas, así que se omite.',

  theirScore: {
    one: '{name}: {n} golpe',
    many: '{name}: {n} de golpes',
    other: '{name}: {n} golpes',
  },
  theirChoices: 'Las decisiones costaron',
  theirLine: 'Decisiones',
  copyHole: 'Copiar la repetición de este hoyo',
  copyPosition: 'Copiar esta posición como problema',
  replayCopied: 'Copiado: {replay}',
  replayToCopy: 'Copia esto: {replay}',
  puzzle: '¿Qué jugarías?',
  puzzleAsk: 'Toma una carta que encaje en tu {rank} o roba del mazo.',
  puzzleLast: 'El mazo está vacío. Toma una carta que encaje en tu {rank}.',
  puzzleDots: 'Los puntos cuentan las cartas del mazo.',
  puzzleForced: 'Aquí solo hay una jugada válida: {move}.',
  badReplay: 'No se puede mostrar la repetición: está cortada o mal escrita.',
  badReplayMove: 'No se puede mostrar la repetición: la jugada {n} no es válida.',
  badReplayLink:
    'Eso es un enlace compartido, no una repetición. Ábrelo y cópiala desde un análisis.',
};

export default MESSAGES;
