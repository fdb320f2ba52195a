export const COLOURS = ['felt', 'accent', 'card-back', 'card-face'] as const;

export type Colours = Record<(typeof COLOURS)[number], string>;

export const DEFAULT_COLOURS: Colours = {
  felt: '#2f8150',
  accent: '#ffcf4d',
  'card-back': '#24467c',
  'card-face': '#fffdf7',
};

/** What the element does when an attribute is absent. */
const DEFAULT_ATTRIBUTES = {
  mode: '',
  rule: 'standard',
  seed: '',
  scoring: 'golf',
  deals: 'any',
  lang: '',
};

/** Only what differs from the defaults. */
export interface Settings {
  attributes: Partial<typeof DEFAULT_ATTRIBUTES>;
  colours: Partial<Colours>;
}

function differences<Name extends string>(
  defaults: Record<Name, string>,
  data: FormData,
): Partial<Record<Name, string>> {
  const differing: Partial<Record<Name, string>> = {};
  for (const name in defaults) {
    const value = String(data.get(name) ?? '').trim();
    if (value && value !== defaults[name]) differing[name] = value;
  }
  return differing;
}

export const readSettings = (data: FormData): Settings => ({
  attributes: differences(DEFAULT_ATTRIBUTES, data),
  colours: differences(DEFAULT_COLOURS, data),
});

/** The script that a language needs. English is built in. */
export const localeFile = (lang = 'en'): string | undefined =>
  lang === 'en' ? undefined : `locales/${lang}.js`;
