// What the choices come to: the settings that the preview and every kind of snippet are given.
import { readFont } from '../src/embed/font.js';
import { cssUrl } from '../src/embed/pictures.js';
import { readFolder, readPicture } from './addresses.js';
import { isTurnedOff, type Choices } from './choices.js';
import { COLOURS } from './colours.js';
import { textColour } from './contrast.js';
import { replayOf } from './replay.js';

export type Values = Record<string, string>;

/** Only what applies to the mode, and differs from the element's defaults. */
export interface Settings {
  attributes: Values;
  /** The custom properties, by their names without `--golf-`. A picture is its address. */
  look: Values;
  logo?: string;
  /** What readers get from a server, each `on` or empty, and its address. */
  club?: { leaderboard: string; guests: string; progress: string; server: string };
  /** Whether an HTML snippet has the loader in place of the single scripts. */
  usesLoader: boolean;
}

/** What the element does when an attribute is absent. */
export const DEFAULTS: Values = {
  rule: 'standard',
  scoring: 'golf',
  deals: 'any',
  difficulty: 'any',
};

/** Control characters arrive only by pasting, and no entity can stand for them. */
const tidied = (text = ''): string => text.replace(/\p{Cc}/gu, ' ').trim();

const differing = (values: Partial<Values>): Values =>
  Object.fromEntries(
    Object.entries(values)
      .map(([name, value]) => [name, tidied(value)])
      .filter(([name, value]) => value && value !== DEFAULTS[name]),
  );

function gameOf(choices: Choices): Partial<Values> {
  const { mode, rule, seed, scoring, difficulty } = choices;
  // Rated deals can always be cleared.
  const deals = difficulty === 'any' ? choices.deals : '';
  switch (mode) {
    case 'series':
      return {
        // Without menus there is no title screen, and a game with no mode deals at random.
        mode: choices['title-screen'] && !isTurnedOff(choices, 'menu') ? '' : 'daily',
        series: choices.series,
        'time-zone': choices['time-zone'],
        'first-date': choices['first-date'],
        rule: choices['series-rule'],
        scoring: choices['series-scoring'],
        difficulty: choices['series-difficulty'],
      };
    case 'replay':
      return { ...replayOf(choices).attributes };
    case 'daily':
      return { mode, seed: choices.date, scoring };
    case 'title':
      return { rule, scoring, deals, difficulty };
    default:
      return { mode, rule, seed, scoring, deals, difficulty };
  }
}

function clubOf({ mode, leaderboard, guests, progress, server }: Choices): Settings['club'] {
  if (mode !== 'series' || !(leaderboard || progress)) return undefined;
  return { leaderboard, guests: leaderboard && guests, progress, server: readFolder(server) ?? '' };
}

/** What stands of a pasted snippet's other settings: a daily's own controls outrank them. */
export function keptOf(choices: Choices): Values {
  const controlled = choices.mode === 'series' ? gameOf(choices) : {};
  return Object.fromEntries(
    Object.entries(choices.kept ?? {}).filter(([name]) => !(name in controlled)),
  );
}

export function settingsOf(choices: Choices): Settings {
  const { theme, disable, lang } = choices;
  return {
    attributes: { ...keptOf(choices), ...differing({ ...gameOf(choices), theme, disable, lang }) },
    look: differing({
      ...Object.fromEntries(COLOURS.map((colour) => [colour, choices[colour]])),
      text: textColour(choices),
      font: readFont(tidied(choices.font)),
      'card-back-image': readPicture(choices['card-back-image']),
    }),
    logo: readPicture(choices.logo) || undefined,
    club: clubOf(choices),
    usesLoader: !!choices.loader,
  };
}

export const styleOf = (look: Values): string =>
  Object.entries(look)
    .map(([name, value]) => `--golf-${name}: ${name.endsWith('image') ? cssUrl(value) : value}`)
    .join('; ');

/** The settings by the names that an iframe's query and a shortcode give them. */
export const flatten = ({ attributes, look, logo }: Settings): Values => ({
  ...attributes,
  ...look,
  ...(logo && { logo }),
});
