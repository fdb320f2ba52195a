// Turns a pasted snippet into choices, reading each value as the element itself would.
import { ACCEPTED_COLOURS, readColour } from '../src/embed/colours.js';
import { ATTRIBUTES } from '../src/embed/query.js';
import { complaint } from '../src/engine/errors.js';
import { readOptions, type Options } from '../src/play/setup/options.js';
import { readFolder } from './addresses.js';
import { asPublished, FIRST_CHOICES, type Change } from './choices.js';
import { COLOURS, type Colours } from './colours.js';
import { textColour } from './contrast.js';
import type { Pasted } from './read-snippet.js';
import { DEFAULTS, settingsOf, type Values } from './settings.js';
import { EXTRAS } from './snippets.js';

type Complain = (message: string) => void;

const PLAIN_FIELDS = ['font', 'logo', 'card-back-image', 'lang'] as const;
const TICKS = ['leaderboard', 'guests', 'progress'] as const;

const optionsOf = (values: Values, complain: Complain): Options =>
  readOptions(
    { ...values, timeZone: values['time-zone'], firstDate: values['first-date'] },
    location.href,
    complain,
  );

/** Those attributes that the element would use, each in its usual spelling. */
function usableAttributes(values: Values, complain: Complain): Partial<Values> {
  const { choices, typed, timeZone, firstDate, theme, isThemeFixed } = optionsOf(values, complain);
  // One at a time, since the element adds what a word implies.
  const features = (values.disable ?? '')
    .split(/[\s,;]/)
    .flatMap((disable) => optionsOf({ disable }, () => {}).disabled.slice(0, 1));
  const { rule, scoring, deals, difficulty } = choices;
  return {
    rule,
    scoring,
    deals,
    difficulty,
    mode: choices.mode ?? (choices.seed && 'single'),
    seed: choices.mode === 'daily' ? choices.seed : typed.seed,
    series: typed.series,
    'time-zone': timeZone && new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone,
    'first-date': firstDate,
    theme: isThemeFixed || theme === 'auto' ? theme : '',
    replay: values.replay,
    at: values.at,
    disable: features.join(' '),
  };
}

function gameChoices(attributes: Partial<Values>): Change {
  const {
    mode = 'title',
    series,
    seed = '',
    rule,
    scoring = 'golf',
    difficulty,
    deals,
  } = attributes;
  if (attributes.replay)
    return { mode: 'replay', replay: attributes.replay, at: attributes.at ?? '', puzzle: '' };
  // A round's page may name a series too, for the daily in its menu.
  const ownDaily = series && {
    series,
    'time-zone': attributes['time-zone'] ?? '',
    'first-date': attributes['first-date'] ?? '',
    'series-rule': rule ?? 'standard',
    'series-difficulty': difficulty ?? 'any',
    'series-scoring': scoring,
  };
  if (ownDaily && (mode === 'daily' || mode === 'title')) {
    return { ...ownDaily, mode: 'series', 'title-screen': mode === 'title' ? 'on' : '' };
  }
  if (mode === 'daily') return { mode, date: seed, scoring };
  return {
    ...ownDaily,
    mode,
    seed,
    scoring,
    rule: rule ?? 'standard',
    difficulty: !difficulty || difficulty === 'weekly' ? 'any' : difficulty,
    deals: deals === 'winnable' ? deals : '',
  };
}

function colourChoices(values: Values, complain: Complain): Partial<Colours> {
  const colours: Partial<Colours> = {};
  for (const name of COLOURS) {
    const typed = values[name]?.trim();
    colours[name] = typed ? readColour(typed) : undefined;
    if (typed && !colours[name]) complain(complaint(name, typed, ACCEPTED_COLOURS));
  }
  // Text that only followed the panels goes on following them.
  if (colours.text === textColour({ surface: colours.surface })) colours.text = undefined;
  return colours;
}

/** The change that makes the builder give this snippet's game, and what could not be taken. */
export function adoptSnippet(pasted: Pasted): { change: Change; problems: string[] } {
  const { format, values, file, server, extras } = pasted;
  const problems: string[] = [];
  const attributes = usableAttributes(values, (problem) => problems.push(problem));
  const isTicked = (name: string) => /^(on|yes|true|1)$/i.test(values[name] ?? '');
  const game = gameChoices(attributes);
  const isLoader = !!file?.includes('golf-loader.js');
  const change: Change = {
    ...game,
    ...(game.mode === 'series' &&
      Object.fromEntries(TICKS.map((name) => [name, isTicked(name) ? 'on' : '']))),
    ...colourChoices(values, (problem) => problems.push(problem)),
    ...Object.fromEntries(PLAIN_FIELDS.map((name) => [name, values[name]?.trim() ?? ''])),
    theme: attributes.theme,
    disable: attributes.disable,
    format,
    ...(file !== undefined && { folder: readFolder(file.replace(/^\.\/|[^/]*$/g, '')) ?? file }),
    ...(format === 'html' && file && { loader: isLoader ? 'on' : '' }),
    ...(server && { server }),
  };

  // Whatever the controls do not give back is kept as it came.
  const written = settingsOf({ ...FIRST_CHOICES, ...change }).attributes;
  const names = [...ATTRIBUTES, ...EXTRAS[format]];
  const kept = Object.entries({ ...values, ...attributes }).filter(
    (entry): entry is [string, string] => {
      const [name, value] = entry;
      return names.includes(name) && !!value && value !== DEFAULTS[name] && !(name in written);
    },
  );
  const known = [...names, ...Object.keys(change)];
  const unknown = Object.keys(values).filter((name) => values[name] && !known.includes(name));
  const leftOut = [...unknown, ...extras];
  if (leftOut.length) problems.push(`Left out, to add again by hand: ${leftOut.join(', ')}.`);
  if (format === 'html' && file && !isLoader && !file.includes('.classic.js'))
    problems.push(
      'The new snippet loads other files than yours did, so put those on your site too.',
    );
  return {
    change: { ...change, kept: Object.fromEntries(kept), ...asPublished(change) },
    problems,
  };
}
