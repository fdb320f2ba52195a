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
  caddieSays: 'Caddie\u00a0: {advice}',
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
  lineFlips: 'Piochez.',
  lineTakes: {
    one: 'Prenez {n} carte, piochez.',
    many: 'Prenez {n} cartes, piochez.',
    other: 'Prenez {n} cartes, piochez.',
  },
  lineEnds: { one: 'Prenez {n} carte.', many: 'Prenez {n} cartes.', other: 'Prenez {n} cartes.' },
  'why-wasted': 'Piocher d’abord gaspille votre {card}.',
  'why-longer': 'L’autre série n’en prend que {other}.',
  'why-bridge': {
    one: 'Gardez votre {card} comme pont\u00a0: reste {n} × {rank}.',
    many: 'Gardez votre {card} comme pont\u00a0: reste {n} × {rank}.',
    other: 'Gardez votre {card} comme pont\u00a0: reste {n} × {rank}.',
  },
  'why-stranded': 'Sortez votre {card}\u00a0: peu de cartes y mènent.',
  'why-follow-up': {
    one: 'Si {rank} sort, {n} carte part, contre {other}.',
    many: 'Si {rank} sort, {n} cartes partent, contre {other}.',
    other: 'Si {rank} sort, {n} cartes partent, contre {other}.',
  },
  'why-two-flips': 'Si {rank} puis {second} sortent, {n} prises, contre {other}.',
  'why-taller': 'Cela creuse une colonne de {n} cartes, pas de {other}.',
  'why-variety': 'Il reste {n} valeurs libres, contre {other}.',
  'why-tie': 'L’autre choix vaut autant.',
  'why-close': 'Le calcul est serré\u00a0: comparez les deux choix.',
  lineCards: 'Série du caddie\u00a0: {cards}.',
  otherCards: 'L’autre série\u00a0: {cards}.',
  'habit-flipping': 'Piocher quand une carte allait',
  'habit-short': 'Prendre la série la plus courte',
  'habit-spending': 'Prendre une carte à garder',
  'habit-setup': 'Mal préparer la pioche suivante',
  'habit-stranding': 'Laisser une carte difficile',
  'habit-shallow': 'Creuser la colonne la plus courte',
  'cure-flipping': 'Vérifiez les sept colonnes avant de piocher.',
  'cure-short': 'Comptez chaque série jusqu’au bout avant de jouer.',
  'cure-spending': 'Arrêtez-vous avant une carte qui servira de pont.',
  'cure-setup': 'Regardez ce que vous libérez\u00a0: préparez la série suivante.',
  'cure-stranding': 'Au choix, prenez la carte à laquelle le moins de cartes mènent.',
  'cure-shallow': 'À séries égales, entamez la colonne la plus haute.',
  lesson: {
    one: '{habit} a coûté {cost} des {total} coups perdus.',
    many: '{habit}, {n} fois, a coûté {cost} des {total} coups perdus.',
    other: '{habit}, {n} fois, a coûté {cost} des {total} coups perdus.',
  },
  lessonTwice: '{habit}, deux fois, a coûté {cost} des {total} coups perdus.',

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
