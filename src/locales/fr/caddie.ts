import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  takeMove: 'prendre {card}',
  flipMove: 'piocher',
  'hint-clear': 'En voyant la pioche, pour gagner au mieux\u00a0: {move}',
  'hint-chain': 'Ingagnable, même pioche vue. Meilleure série\u00a0: {move}',
  'hint-flip': 'Ingagnable, même pioche vue. Rien à jouer\u00a0: {move}',

  caddie: 'Caddie',
  thinking: 'Le caddie réfléchit…',
  caddieMove: 'Le conseil du caddie\u00a0: {move}.',
  moveInColumn: '{move} en colonne {n}',
  otherChoice: 'Ou {move}.',
  adviceUnit: 'Chiffres\u00a0: coups en plus, en moyenne',
  givesUp: {
    one: 'Cela coûte {n} coup en moyenne.',
    many: 'Cela coûte {n} de coups en moyenne.',
    other: 'Cela coûte {n} coups en moyenne.',
  },
  givesUpLittle: 'Cela coûte moins d’un dixième de coup.',
  justAsGood: 'C’est aussi bien.',

  'reason-only-move': 'Il n’y a pas d’autre choix.',
  mustFlip: 'Rien ne va : piochez.',
  'reason-clears': {
    one: 'Vide le tableau.',
    many: 'Vide le tableau par une série de {n}.',
    other: 'Vide le tableau par une série de {n}.',
  },
  'reason-level': 'Les {n} meilleurs choix se valent.',
  'reason-chain': 'Lance une série de {n}.',
  'reason-keep': {
    one: 'Gardez votre {card}\u00a0: votre {rank} en a besoin.',
    many: 'Gardez votre {card}\u00a0: chaque {rank} en a besoin.',
    other: 'Gardez votre {card}\u00a0: chaque {rank} en a besoin.',
  },
  'reason-taller-card': 'Même valeur, dans une colonne plus haute.',
  'reason-taller-column': 'Même série, dans une colonne plus haute.',
  'reason-uncovers': {
    one: 'Libère votre {card}, jouable sur {n} carte à piocher.',
    many: 'Libère votre {card}, jouable sur {n} de cartes à piocher.',
    other: 'Libère votre {card}, jouable sur {n} cartes à piocher.',
  },
  'reason-more-outs': 'Laisse plus de chances de jouer en piochant\u00a0: {n} sur {total}.',
  'reason-sets-up': 'Prépare la pioche : une suite de {mean} en moyenne, contre {other}.',
  'reason-hard-card': 'Écarte votre {card}. Cartes restantes où la jouer : {n}.',
  'reason-digs': 'Creuse davantage les colonnes hautes.',
  'reason-flip-first': 'Gardez votre {card} pour plus tard.',
  'reason-take-first': 'Ici, mieux vaut prendre que piocher.',
  'reason-on-average': 'Donne le meilleur score en moyenne.',

  counter: 'Compteur de cartes',
  inStock: 'Encore dans la pioche\u00a0: {ranks}.',
  rankCount: {
    one: '{rank}\u00a0: {n} carte',
    many: '{rank}\u00a0: {n} de cartes',
    other: '{rank}\u00a0: {n} cartes',
  },

  judging: 'Le caddie étudie votre jeu…',
  youAndCaddie: 'Vous {you}, le caddie {caddie}',
  youAndCaddieStrokes: 'Coups\u00a0: vous {you}, le caddie {caddie}',
  givenAway: {
    one: '{n} coup perdu, en moyenne',
    many: '{n} de coups perdus, en moyenne',
    other: '{n} coups perdus, en moyenne',
  },
  noneGivenAway: 'Aucun coup perdu',
};

export default MESSAGES;
