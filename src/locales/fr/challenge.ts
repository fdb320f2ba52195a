import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  friend: 'Ami',
  you: 'Vous',
  yourName: 'Votre nom, si vous voulez',
  nameInLink: 'Partager met votre nom dans le lien.',
  helpedName: '{name} (avec aide)',

  toBeat: '{name} a fait {n}. Le moins de coups l’emporte.',
  toBeatShort: 'À battre\u00a0: {n}, par {name}',
  toBeatRound: '{name} a fait {total} sur le parcours, et {n} ici.',
  bestOfRivals: 'C’est le meilleur de {n} rivaux.',
  ahead: '{n} d’avance sur {name}',
  behind: '{n} de retard sur {name}',
  levelWith: 'À égalité avec {name}',

  youWon: 'Vous battez {name} de {n}',
  rivalWon: '{name} gagne de {n}',
  tied: 'Égalité avec {name}',
  youChoseBetter: 'Vous avez moins concédé.',
  butYouChoseBetter: 'Mais vous avez moins concédé.',
  rivalChoseBetter: '{name} a moins concédé.',
  butRivalChoseBetter: 'Mais {name} a moins concédé.',
  choseAlike: 'Vos choix se valent.',
  challenger: 'Challenger',
  answerTied: 'Égalité',
  answerAbout: 'Les deux ont joué les mêmes cartes. Le moins de coups gagne.',
  answerMovedOn: 'Le moins de coups gagne. Cette page distribue désormais d’autres cartes.',
  playTheseCards: 'Jouer ces cartes',
  standings: 'Classement',
  watchRival: 'Voir',
  watchMoves: 'Voir {name}\u00a0: {game}',
  whereParted: 'Premier écart',
  youPlayed: 'Votre choix\u00a0: {move}.',
  sameMoves: 'Vous avez joué pareil.',

  challengeDamaged: 'Le score de ce lien est tronqué ou abîmé, il est donc ignoré.',
  challengeTooLong: 'Le score de ce lien est trop long, il est donc ignoré.',
  challengeNewer: 'Le score de ce lien vient d’une version plus récente, il est donc ignoré.',
  challengeForeign: 'Le score de ce lien concerne d’autres cartes, il est donc ignoré.',

  theirScore: {
    one: '{name}\u00a0: {n} coup',
    many: '{name}\u00a0: {n} de coups',
    other: '{name}\u00a0: {n} coups',
  },
  theirChoices: 'Les choix ont coûté',
  theirLine: 'Choix',
  copyHole: 'Copier le replay de ce trou',
  copyPosition: 'Copier cette position comme problème',
  replayCopied: 'Copié\u00a0: {replay}',
  replayToCopy: 'Copiez ceci\u00a0: {replay}',
  puzzle: 'Que joueriez-vous\u00a0?',
  puzzleAsk: 'Prenez une carte qui va sur votre {rank}, ou piochez.',
  puzzleLast: 'La pioche est vide. Prenez une carte qui va sur votre {rank}.',
  puzzleDots: 'Les points comptent les cartes de la pioche.',
  puzzleForced: 'Il n’y a qu’une action possible\u00a0: {move}.',
  badReplay: 'Impossible d’afficher le replay\u00a0: il est tronqué ou mal saisi.',
  badReplayMove: 'Impossible d’afficher le replay\u00a0: l’action {n} n’est pas permise.',
  badReplayLink:
    'C’est un lien de partage, pas un replay. Ouvrez-le, puis copiez le replay depuis une analyse.',
};

export default MESSAGES;
