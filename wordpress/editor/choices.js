// What the sidebar offers. An empty value leaves the choice to the element's default.
const { __ } = window.wp.i18n;

export const CHOICES = {
  mode: {
    '': __('Title screen, unless there is a seed', 'golf-solitaire'),
    single: __('Single deal', 'golf-solitaire'),
    round: __('9 hole round', 'golf-solitaire'),
    daily: __('Daily deal', 'golf-solitaire'),
  },
  rule: {
    '': __('Standard', 'golf-solitaire'),
    'king-stop': __('King stop', 'golf-solitaire'),
    'ace-on-king': __('Ace on King', 'golf-solitaire'),
    wrap: __('A·K wrap', 'golf-solitaire'),
  },
  scoring: {
    '': __('Golf', 'golf-solitaire'),
    points: __('Points', 'golf-solitaire'),
    casino: __('Casino', 'golf-solitaire'),
  },
  deals: {
    '': __('Any deal', 'golf-solitaire'),
    winnable: __('Winnable deals only', 'golf-solitaire'),
  },
  difficulty: {
    '': __('Any', 'golf-solitaire'),
    easy: __('Easy', 'golf-solitaire'),
    medium: __('Medium', 'golf-solitaire'),
    hard: __('Hard', 'golf-solitaire'),
  },
  theme: {
    '': __('The player’s choice', 'golf-solitaire'),
    light: __('Light', 'golf-solitaire'),
    dark: __('Dark', 'golf-solitaire'),
    auto: __('As the visitor’s device', 'golf-solitaire'),
  },
  sound: { '': __('On', 'golf-solitaire'), off: __('Off', 'golf-solitaire') },
};

export const SERIES_DIFFICULTIES = {
  ...CHOICES.difficulty,
  weekly: __('Harder through the week', 'golf-solitaire'),
};

export const FEATURES = {
  undo: __('Undo', 'golf-solitaire'),
  hint: __('Hints', 'golf-solitaire'),
  caddie: __('Caddie and card counter', 'golf-solitaire'),
  review: __('Review', 'golf-solitaire'),
  retry: __('Second attempts', 'golf-solitaire'),
  menu: __('Other games and rules', 'golf-solitaire'),
  archive: __('Earlier dailies', 'golf-solitaire'),
  share: __('Sharing', 'golf-solitaire'),
  challenge: __('Challenges in shared links', 'golf-solitaire'),
  sound: __('Sound', 'golf-solitaire'),
  tips: __('Tips for new players', 'golf-solitaire'),
  fullscreen: __('Full screen', 'golf-solitaire'),
  scenery: __('Scenery', 'golf-solitaire'),
  storage: __('Saved games and records', 'golf-solitaire'),
};

export const COLOURS = {
  felt: __('Felt', 'golf-solitaire'),
  sky: __('Sky', 'golf-solitaire'),
  accent: __('Accent', 'golf-solitaire'),
  surface: __('Menus', 'golf-solitaire'),
  text: __('Text in menus', 'golf-solitaire'),
  'card-face': __('Card face', 'golf-solitaire'),
  'card-back': __('Card back', 'golf-solitaire'),
  clubs: __('Clubs', 'golf-solitaire'),
  diamonds: __('Diamonds', 'golf-solitaire'),
  hearts: __('Hearts', 'golf-solitaire'),
  spades: __('Spades', 'golf-solitaire'),
};

/** Our own, because a theme's palette may hold `var()`, which the plugin refuses. */
export const SWATCHES = [
  { name: __('Fairway', 'golf-solitaire'), slug: 'fairway', color: '#2f8150' },
  { name: __('Lake', 'golf-solitaire'), slug: 'lake', color: '#24467c' },
  { name: __('Claret', 'golf-solitaire'), slug: 'claret', color: '#7c2438' },
  { name: __('Slate', 'golf-solitaire'), slug: 'slate', color: '#3d4852' },
  { name: __('Flag', 'golf-solitaire'), slug: 'flag', color: '#ffcf4d' },
  { name: __('Ivory', 'golf-solitaire'), slug: 'ivory', color: '#fffdf7' },
];

const nameInItself = (tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag);

export const languageChoices = () => ({
  '': __('The site’s language', 'golf-solitaire'),
  ...Object.fromEntries(
    window.golfSolitaireEditor.languages.map((tag) => [tag, nameInItself(tag)]),
  ),
});

/** The site's zone leads. The one chosen is listed even if this browser spells it another way. */
export function timeZoneChoices({ 'time-zone': chosen, leaderboard }) {
  const { siteTimeZone } = window.golfSolitaireEditor;
  const zones = [siteTimeZone, 'UTC', ...Intl.supportedValuesOf('timeZone'), chosen];
  return {
    // Those on one board must share one midnight.
    '': leaderboard
      ? __('The site’s time zone', 'golf-solitaire')
      : __('Each player’s own', 'golf-solitaire'),
    ...Object.fromEntries(zones.filter(Boolean).map((zone) => [zone, zone.replaceAll('_', ' ')])),
  };
}
