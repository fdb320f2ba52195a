// The one value that the page is drawn from. Nothing changes it but an act of the owner's.
import { calendarOf } from '../src/shared/dates.js';
import { COLOURS, type Colours } from './colours.js';

/** By the names of the controls. A choice is kept while it does not apply, for when it does. */
export const FIRST_CHOICES = {
  /** The element's modes, `title` for none, `series` for a site's own daily, and `replay`. */
  mode: 'single',
  rule: 'standard',
  difficulty: 'any',
  deals: '',
  seed: '',
  date: '',
  scoring: 'golf',
  // A site's own daily shares no choice of how it is dealt or scored with the other modes.
  'time-zone': '',
  'first-date': '',
  'series-rule': 'standard',
  'series-difficulty': 'any',
  'series-scoring': 'golf',
  'title-screen': '',
  leaderboard: '',
  guests: '',
  progress: '',
  replay: '',
  hole: '1',
  at: '',
  puzzle: '',
  theme: '',
  font: '',
  logo: '',
  'card-back-image': '',
  lang: '',
  disable: '',
  format: 'html',
  loader: '',
  folder: '',
  server: '/club/',
};

/** What a site's readers would notice as another daily. */
export const DAILY_FIELDS = [
  'series',
  'time-zone',
  'first-date',
  'series-rule',
  'series-difficulty',
  'series-scoring',
] as const;

export type OwnDaily = Record<(typeof DAILY_FIELDS)[number], string>;

/** A colour that is absent follows the theme. */
export interface Choices extends Readonly<typeof FIRST_CHOICES>, Partial<Colours> {
  /** Absent until the owner first asks for a daily of their own. */
  series?: string;
  /** Settings of a pasted snippet that have no control here. */
  kept?: Record<string, string>;
  /** The daily as it was last copied or pasted, and so may be on the site. */
  published?: OwnDaily;
}

export type Field = Exclude<keyof Choices, 'kept' | 'published'>;
export type Change = Partial<Choices>;
export type Choose = (change: Change) => void;

export const FIELDS = [...Object.keys(FIRST_CHOICES), 'series', ...COLOURS] as Field[];

export const todayIn = (zone: string): string => calendarOf(zone)(Date.now());

/** A daily that starts today, at the owner's midnight. */
const newDaily = (): Change => ({
  series: 'Clubhouse Golf',
  'time-zone': new Intl.DateTimeFormat().resolvedOptions().timeZone,
  'first-date': todayIn(''),
  'series-difficulty': 'weekly',
});

export function changed(choices: Choices, change: Change): Choices {
  const isFirstDaily = change.mode === 'series' && choices.series === undefined;
  // Where to stop was said of the hole before.
  const isAnotherReplay = (change.replay ?? choices.replay).trim() !== choices.replay.trim();
  const wholeReplay = isAnotherReplay && { hole: '1', at: '', puzzle: '' };
  return { ...choices, ...(isFirstDaily && newDaily()), ...wholeReplay, ...change };
}

export const ownDailyIn = (choices: Change): OwnDaily =>
  Object.fromEntries(DAILY_FIELDS.map((field) => [field, choices[field] ?? ''])) as OwnDaily;

/** The change to make when a snippet leaves the builder, or comes back to it. */
export const asPublished = (choices: Change): Change =>
  choices.mode === 'series' ? { published: ownDailyIn(choices) } : {};

export const isTurnedOff = (choices: Choices, feature: string): boolean =>
  choices.disable.split(' ').includes(feature);
