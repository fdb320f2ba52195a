import type { Messages } from '../../ui/messages/catalogue.js';

/** A machine translation. */
const MESSAGES: Messages = {
  help: 'Aide',
  helpRules:
    'Videz le tableau. Prenez la carte du bas d’une colonne si elle vaut un de plus ou un de moins que la défausse\u00a0; la couleur ne compte pas.\n' +
    'Piochez quand vous voulez. Le trou se termine quand le tableau est vide, ou quand la pioche est épuisée et que rien n’est jouable.',
  helpKingStop: 'Seule exception\u00a0: rien ne va sur un roi, pas même une dame.',
  queenOnKing: 'Dame sur roi',
  aceOnKing: 'As sur roi',
  kingOnAce: 'Roi sur as',
  allowed: 'Oui',
  notAllowed: 'Non',
  helpPar: {
    one: 'Le par est de {n} carte restante. La carte de score entoure un trou sous le par, et encadre un trou au-dessus.',
    many: 'Le par est de {n} de cartes restantes. La carte de score entoure un trou sous le par, et encadre un trou au-dessus.',
    other:
      'Le par est de {n} cartes restantes. La carte de score entoure un trou sous le par, et encadre un trou au-dessus.',
  },
  helpStreak:
    'Terminez le défi le jour même, quel que soit le score. Les jours consécutifs s’additionnent.',
  helpScoring:
    'Golf\u00a0: chaque carte restante vaut un coup\u00a0; si le tableau est vide, chaque carte de la pioche en retire un. Visez bas.\n' +
    'Points\u00a0: les cartes d’une série rapportent 10, 15, 20… Toutes les 15 secondes, vous perdez 2. Tout enlever donne des bonus.\n' +
    'Casino\u00a0: une donne coûte 52. Laissez 4 cartes pour récupérer la mise, moins pour la doubler.',
  controls: 'Commandes',
  helpControls:
    'Touchez une colonne ou glissez sa carte sur la défausse. Touchez la pioche pour piocher.',
  keyTake: 'Prendre une carte',
  keyFlip: 'Piocher',
  keyEnter: 'Entrée',
  keySpace: 'Espace',
  tips: 'Conseils',
  helpCaddie:
    'Le caddie ne sait que ce que vous pouvez savoir, et s’explique. Sa série porte des numéros clairs et s’arrête au carré\u00a0; une moins bonne, des numéros sombres. Un chiffre comme +1,2 est le coût de ce choix, en coups.',
  hintPeeks:
    'L’indice cherche à gagner en voyant la pioche, sinon prend la plus longue série. L’analyse, aveugle, peut blâmer ses choix.',
};

export default MESSAGES;
