import { readFont } from '../src/embed/font.js';
import { defaultColours, type Colours } from './colours.js';

/** What the element does when an attribute is absent. */
const DEFAULT_ATTRIBUTES = {
  mode: '',
  series: '',
  'time-zone': '',
  'first-date': '',
  rule: 'standard',
  seed: '',
  scoring: 'golf',
  deals: 'any',
  difficulty: 'any',
  theme: 'light',
  disable: '',
  lang: '',
};

/** Only what differs from the defaults. */
export interface Settings {
  attributes: Partial<typeof DEFAULT_ATTRIBUTES>;
  colours: Partial<Colours>;
  font?: string;
}

/** Control characters arrive only by pasting, and no entity can stand for them. */
const typed = (data: FormData, name: string): string =>
  data
    .getAll(name)
    .join(' ')
    .replace(/\p{Cc}/gu, ' ')
    .trim();

function differences<Name extends string>(
  defaults: Record<Name, string>,
  data: FormData,
): Partial<Record<Name, string>> {
  const differing: Partial<Record<Name, string>> = {};
  for (const name in defaults) {
    const value = typed(data, name);
    if (value && value !== defaults[name]) differing[name] = value;
  }
  return differing;
}

export function readSettings(data: FormData): Settings {
  const attributes = differences(DEFAULT_ATTRIBUTES, data);
  // To the element, a site's own daily is not a mode but a `series`.
  if (attributes.mode === 'series') {
    if (data.has('title-screen')) delete attributes.mode;
    else attributes.mode = 'daily';
  }
  return {
    attributes,
    colours: differences(defaultColours(attributes.theme), data),
    font: readFont(typed(data, 'font')),
  };
}

/** The custom properties, by their names without `--golf-`. */
export const lookOf = ({ colours, font }: Settings): Record<string, string> => ({
  ...colours,
  ...(font && { font }),
});

export const styleOf = (settings: Settings): string =>
  Object.entries(lookOf(settings))
    .map(([name, value]) => `--golf-${name}: ${value}`)
    .join('; ');

/** The script that a language needs. English is built in. */
export const localeFile = (lang = 'en'): string | undefined =>
  lang === 'en' ? undefined : `locales/${lang}.js`;
