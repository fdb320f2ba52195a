// What has no place in a saved game or a hole's row is a note. Notes are filed among the settings,
// as `KIND/SUBJECT/NAME`: every release keeps a setting that it does not know, and merges it.
import { isDate } from '../../shared/dates.js';
import type { GameLog } from '../game/log.js';
import { byText } from './carried.js';
import { fingerprint, type Journal, type SettingFact } from './facts.js';

/** How many notes of each kind are kept, the latest: on one subject, and in all. */
const ROOM = {
  rival: { each: 10, all: 300 },
  discard: { each: 1, all: 200 },
  title: { each: 2, all: 100 },
  seen: { each: 1, all: 200 },
};

const topicOf = (kind: keyof typeof ROOM, subject: string): string =>
  `${kind}/${fingerprint(subject)}/`;

/** The earliest first. */
const notesUnder = (settings: Journal['settings'], prefix: string): SettingFact[] =>
  [...settings.values()]
    .filter(({ name }) => name.startsWith(prefix))
    .sort((a, b) => a.at - b.at || byText(a.name, b.name));

export const isNote = ({ name }: SettingFact): boolean => name.includes('/');

export const isRival = ({ name }: SettingFact): boolean => name.startsWith('rival/');

/** The settings without the notes that there is no room for. */
export function withoutOldNotes(settings: Journal['settings']): Journal['settings'] {
  const kept = new Map(settings);
  for (const [kind, { each, all }] of Object.entries(ROOM)) {
    const counts = new Map<string, number>();
    let total = 0;
    for (const { name } of notesUnder(settings, `${kind}/`).reverse()) {
      const subject = name.split('/')[1];
      const count = (counts.get(subject) ?? 0) + 1;
      counts.set(subject, count);
      if (count > each || ++total > all) kept.delete(name);
    }
  }
  return kept;
}

export interface RivalText {
  /** Any text that tells the game from others. */
  cards: string;
  /** Any text that tells the rival from others. */
  who: string;
  /** What is kept: at most 512 characters. */
  text: string;
}

/** The texts of a game's rivals, in the order that they came. */
export const rivalTexts = ({ settings }: Journal, cards: string): string[] =>
  notesUnder(settings, topicOf('rival', cards))
    .slice(-ROOM.rival.each)
    .map(({ value }) => `${value}`);

/** A rival's time tells its place, so new texts for it need times before the next rival's. */
const RIVALS_APART_MS = 1000;

/** The note for a rival, unless it is there. Another text for the same `who` takes its place. */
export function rivalNote(
  { settings }: Journal,
  { cards, who, text }: RivalText,
  now: number,
): SettingFact | undefined {
  const topic = topicOf('rival', cards);
  const name = topic + fingerprint(who);
  const known = settings.get(name);
  if (known) return known.value === text ? undefined : { name, value: text, at: known.at + 1 };
  const latest = notesUnder(settings, topic).at(-1)?.at ?? 0;
  return { name, value: text, at: Math.max(now, latest + RIVALS_APART_MS) };
}

/** How far a game has got, as one number. */
const reachOf = ({ hole, attempt, turn }: GameLog): number => (hole * 1e6 + attempt) * 1e6 + turn;

export const discardNote = (game: GameLog): Record<string, number> => ({
  [topicOf('discard', game.id)]: reachOf(game),
});

/** A game that has been played further since, on any device, is discarded no longer. */
export const isDiscarded = ({ settings }: Journal, game: GameLog): boolean =>
  Number(settings.get(topicOf('discard', game.id))?.value) >= reachOf(game);

export const seenNote = (deal: number): Record<string, boolean> => ({
  [topicOf('seen', `${deal}`)]: true,
});

/** A time by which the player is known to have seen a deal already, or else infinity. */
export const seenAt = ({ settings }: Journal, deal: number): number =>
  settings.get(topicOf('seen', `${deal}`))?.at ?? Infinity;

/** How a game's own page names it, for the site's other pages. `subject` is its series, or its seed. */
export interface Title {
  name?: string;
  firstDate?: string;
}

export function titleOf({ settings }: Journal, subject: string): Title {
  const [name, firstDate] = ['name', 'firstDate'].map(
    (field) => settings.get(topicOf('title', subject) + field)?.value,
  );
  return {
    name: name ? `${name}` : undefined,
    firstDate: isDate(firstDate) ? firstDate : undefined,
  };
}

/** The notes for whatever of a title is new. */
export function titleNotes(
  journal: Journal,
  subject: string,
  title: Title,
): Record<string, string> {
  const known = titleOf(journal, subject);
  return Object.fromEntries(
    (['name', 'firstDate'] as const)
      .filter((field) => title[field] && title[field] !== known[field])
      .map((field) => [topicOf('title', subject) + field, `${title[field]}`]),
  );
}
