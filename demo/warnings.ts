// What the owner should know of choices that work, but may not do what they expect.
import { canonicalSeed } from '../src/engine/seeds.js';
import { hostOf, readFolder } from './addresses.js';
import { DAILY_FIELDS, isTurnedOff, ownDailyIn, todayIn } from './choices.js';
import type { Change, Choices, OwnDaily } from './choices.js';
import { unreadablePairs } from './contrast.js';
import { framePage } from './languages.js';
import { keptOf, settingsOf } from './settings.js';
import { fileName } from './snippets.js';

export interface Warning {
  /** The id of the place where it is shown. */
  place: 'daily-warnings' | 'colour-warnings' | 'snippet-warnings';
  text: string;
  /** A remedy, which is the owner's to take. */
  offer?: { label: string; change: Change };
}

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

const inWords = (date: string): string => LONG_DATE.format(new Date(date));

function unnumbered(choices: Choices): Warning | false {
  const { mode, 'time-zone': zone, 'first-date': first } = choices;
  const today = todayIn(zone);
  if (mode !== 'series' || !(Date.parse(first) > Date.parse(today))) return false;
  const where = zone ? ` in ${zone.split('/').at(-1)?.replaceAll('_', ' ')}` : '';
  return {
    place: 'daily-warnings',
    text: `It is still ${inWords(today)}${where}, so today’s hole has no number. No. 1 is on ${inWords(first)}.`,
    offer: { label: 'Make today No. 1', change: { 'first-date': today } },
  };
}

const EFFECTS: OwnDaily = {
  series: 'Another name deals other cards, and starts every streak again.',
  'time-zone': 'Another time zone moves midnight.',
  'first-date': 'Another first date changes the numbers.',
  'series-rule': 'Another rule may change any day’s cards.',
  'series-difficulty': 'Another difficulty may change any day’s cards.',
  'series-scoring': 'Another scoring changes the score that readers see.',
};

function anotherDaily(choices: Choices): Warning | false {
  const { mode, published } = choices;
  if (mode !== 'series' || !published) return false;
  const now = ownDailyIn(choices);
  const effects = DAILY_FIELDS.filter(
    (field) => canonicalSeed(now[field]) !== canonicalSeed(published[field]),
  ).map((field) => EFFECTS[field]);
  return (
    effects.length > 0 && {
      place: 'snippet-warnings',
      text: ['This is not the daily that you last copied or pasted.', ...effects].join(' '),
      offer: { label: 'Put it back', change: published },
    }
  );
}

function noTitleScreen(choices: Choices): Warning | false {
  const isDaily = choices.mode === 'series' && !!choices['title-screen'];
  const opens = isDaily ? 'opens on today’s hole' : 'deals single games at random';
  return (
    (isDaily || choices.mode === 'title') &&
    isTurnedOff(choices, 'menu') && {
      place: 'snippet-warnings',
      text: `With Menus off there is no title screen, so this snippet ${opens}.`,
    }
  );
}

const noClubInFrames = (choices: Choices): Warning | false =>
  choices.format === 'iframe' &&
  !!settingsOf(choices).club && {
    place: 'snippet-warnings',
    text: 'An iframe has no leaderboard and keeps no progress on a server. Choose HTML or WordPress for those.',
  };

/** With no host in the folder's address, the builder cannot tell whose site a picture is on. */
function pictureInFrame(choices: Choices): Warning | false {
  const { logo, look } = settingsOf(choices);
  const host = hostOf(logo ?? '') ?? hostOf(look['card-back-image'] ?? '');
  return (
    choices.format === 'iframe' &&
    !!host &&
    !hostOf(readFolder(choices.folder) ?? '') && {
      place: 'snippet-warnings',
      text: `An iframe shows pictures only from its own site, so ${fileName(framePage(choices.lang))} must be on ${host} too.`,
    }
  );
}

function keptFromSnippet(choices: Choices): Warning | false {
  const settings = Object.entries(keptOf(choices)).map(([name, value]) => `${name}="${value}"`);
  return (
    settings.length > 0 && {
      place: 'snippet-warnings',
      text: `Kept from the snippet that you pasted: ${settings.join(', ')}.`,
      offer: { label: 'Leave out', change: { kept: {} } },
    }
  );
}

export const warningsOf = (choices: Choices): Warning[] => [
  ...[
    unnumbered,
    anotherDaily,
    noTitleScreen,
    noClubInFrames,
    pictureInFrame,
    keptFromSnippet,
  ].flatMap((check) => check(choices) || []),
  ...unreadablePairs(choices).map((text): Warning => ({ place: 'colour-warnings', text })),
];
