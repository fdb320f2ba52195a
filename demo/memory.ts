// Keeps the owner's choices over a reload, and the same in every tab.
import { calendarOf } from '../src/shared/dates.js';
import { FIELDS, FIRST_CHOICES, ownDailyIn, type Choices } from './choices.js';
import { COLOURS, defaultColours } from './colours.js';
import { EXTRAS } from './snippets.js';

const KEY = 'golf-solitaire-builder';
const VERSION = 2;

type Stored = Record<string, unknown>;

const textsIn = (stored: unknown): Record<string, string> =>
  Object.fromEntries(Object.entries(stored ?? {}).filter(([, text]) => typeof text === 'string'));

/** Version 1 kept every control's state, and a tick as `"name=value": true`. */
function fromVersion1(controls: Stored): Stored {
  const choices = textsIn(controls);
  for (const [key, isTicked] of Object.entries(controls)) {
    const [name, value] = key.split('=');
    if (isTicked === true) choices[name] = `${choices[name] ?? ''} ${value}`.trim();
  }
  const defaults = defaultColours(choices.theme);
  for (const colour of COLOURS) if (choices[colour] === defaults[colour]) delete choices[colour];
  const { mode, series, rule, difficulty, scoring } = choices;
  return {
    ...choices,
    mode: mode === '' ? 'title' : mode,
    series: series || undefined,
    difficulty: difficulty === 'weekly' ? 'any' : difficulty,
    'series-rule': rule,
    'series-difficulty': difficulty,
    'series-scoring': scoring,
  };
}

export function recallChoices(): Choices {
  try {
    const stored: Stored = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    const texts = textsIn(stored.version ? stored : fromVersion1(stored));
    // An unknown zone, which throws here, or format would stop the page from drawing.
    calendarOf(texts['time-zone']);
    if (texts.format && !(texts.format in EXTRAS)) return FIRST_CHOICES;
    return {
      ...FIRST_CHOICES,
      ...Object.fromEntries(FIELDS.flatMap((name) => (name in texts ? [[name, texts[name]]] : []))),
      kept: textsIn(stored.kept),
      published: stored.published ? ownDailyIn(textsIn(stored.published)) : undefined,
    };
  } catch {
    // With no storage, or damaged storage, the builder starts afresh.
    return FIRST_CHOICES;
  }
}

export function rememberChoices(choices: Choices): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...choices }));
  } catch {
    // The choices last until the page is left.
  }
}

/** A tab that fell behind would put its old daily back with the next change of colour. */
export function followOtherTabs(follow: (choices: Choices) => void): void {
  addEventListener('storage', ({ key }) => key === KEY && follow(recallChoices()));
}
