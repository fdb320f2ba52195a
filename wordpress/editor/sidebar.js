import { CHOICES, COLOURS, FEATURES, SERIES_DIFFICULTIES, SWATCHES } from './choices.js';
import { languageChoices, timeZoneChoices } from './choices.js';

const { InspectorAdvancedControls, InspectorControls, PanelColorSettings } = window.wp.blockEditor;
const { CheckboxControl, PanelBody, SelectControl, TextControl } = window.wp.components;
const { Fragment, createElement: h } = window.wp.element;
const { __ } = window.wp.i18n;

/** WordPress 6.7 to 6.9 warn of any control that has not opted in to these. */
const CURRENT_MARGIN = { __nextHasNoMarginBottom: true };
const CURRENT_STYLE = { ...CURRENT_MARGIN, __next40pxDefaultSize: true };

/** The block's settings. `change(name, value)` sets one, and an empty value removes it. */
export function Sidebar({ settings, change }) {
  const bind = (name) => ({
    value: settings[name] ?? '',
    onChange: (value) => change(name, value),
  });
  const text = (name, label, help, rest) =>
    h(TextControl, { ...CURRENT_STYLE, ...bind(name), label, help, ...rest });
  const select = (name, label, choices = CHOICES[name]) =>
    h(SelectControl, {
      ...CURRENT_STYLE,
      ...bind(name),
      label,
      options: Object.entries(choices).map(([value, label]) => ({ value, label })),
    });
  const tick = (name, label, help) =>
    h(CheckboxControl, {
      ...CURRENT_MARGIN,
      label,
      help,
      checked: !!settings[name],
      onChange: (isOn) => change(name, isOn && 'on'),
    });

  const disabled = settings.disable?.split(/[\s,]+/) ?? [];
  const feature = ([name, label]) =>
    h(CheckboxControl, {
      ...CURRENT_MARGIN,
      label,
      checked: !disabled.includes(name),
      onChange(allowed) {
        const others = disabled.filter((other) => other !== name);
        change('disable', (allowed ? others : [...others, name]).join(' '));
      },
    });

  const isDaily = settings.mode === 'daily';
  const isSharedDaily = isDaily && !settings.series;
  const game = h(
    PanelBody,
    { title: __('Game', 'golf-solitaire') },
    select('mode', __('Mode', 'golf-solitaire')),
    !isSharedDaily && select('rule', __('Rule', 'golf-solitaire')),
    text(
      'seed',
      __('Seed', 'golf-solitaire'),
      isDaily
        ? __('A date such as 2027-03-04. Leave empty for today.', 'golf-solitaire')
        : __(
            'A deal number or any text gives everyone the same cards. Leave empty for random deals.',
            'golf-solitaire',
          ),
      { maxLength: 256 },
    ),
    select('scoring', __('Scoring', 'golf-solitaire')),
    !isDaily && select('deals', __('Deals', 'golf-solitaire')),
    !isSharedDaily &&
      select(
        'difficulty',
        __('Difficulty', 'golf-solitaire'),
        settings.series ? SERIES_DIFFICULTIES : CHOICES.difficulty,
      ),
    settings.leaderboard &&
      settings.series &&
      h(
        'p',
        null,
        __(
          'Once the leaderboard has had a score, a new rule or difficulty starts on the next day.',
          'golf-solitaire',
        ),
      ),
  );
  const series = h(
    PanelBody,
    { title: __('Your own daily', 'golf-solitaire'), initialOpen: false },
    text(
      'series',
      __('Name', 'golf-solitaire'),
      __(
        'Gives your site its own deals and streaks. Another name starts them afresh.',
        'golf-solitaire',
      ),
      { maxLength: 256 },
    ),
    select('time-zone', __('New deal at midnight in', 'golf-solitaire'), timeZoneChoices(settings)),
    text(
      'first-date',
      __('Date of No. 1', 'golf-solitaire'),
      __('Leave empty for no numbers.', 'golf-solitaire'),
      { type: 'date' },
    ),
  );
  const club = h(
    PanelBody,
    { title: __('Your readers', 'golf-solitaire') },
    tick(
      'leaderboard',
      __('Leaderboard', 'golf-solitaire'),
      __(
        'Shows the daily’s scores for each day, week and season, under the game.',
        'golf-solitaire',
      ),
    ),
    settings.leaderboard &&
      tick(
        'guests',
        __('Guests may post under a name', 'golf-solitaire'),
        __('Otherwise only signed-in readers can post a score.', 'golf-solitaire'),
      ),
    tick(
      'progress',
      __('Keep signed-in readers’ progress', 'golf-solitaire'),
      __(
        'Their games and streaks follow them to any device. Without it, readers who share a browser share one daily hole.',
        'golf-solitaire',
      ),
    ),
  );
  const replay = h(
    PanelBody,
    { title: __('A replay or a puzzle', 'golf-solitaire'), initialOpen: !!settings.replay },
    text(
      'replay',
      __('Replay', 'golf-solitaire'),
      __(
        'Copy it from a hole’s review. A finished hole shows its review, and an unfinished one is a puzzle.',
        'golf-solitaire',
      ),
    ),
    text(
      'at',
      __('Open after this many moves', 'golf-solitaire'),
      __('Leave empty for the summary, or for a puzzle’s position.', 'golf-solitaire'),
      { type: 'number', min: 0, max: 51 },
    ),
  );
  const pictureHelp = __(
    'Its address, as the Media Library gives it. It shows on the published page.',
    'golf-solitaire',
  );
  const display = h(
    PanelBody,
    { title: __('Display', 'golf-solitaire'), initialOpen: false },
    select('lang', __('Language', 'golf-solitaire'), languageChoices()),
    select('theme', __('Theme', 'golf-solitaire')),
    select('sound', __('Sound at first', 'golf-solitaire')),
    text(
      'height',
      __('Height in pixels', 'golf-solitaire'),
      __('Leave empty to suit the width and the screen.', 'golf-solitaire'),
      { type: 'number', min: 280, max: 9999 },
    ),
    text(
      'font',
      __('Font', 'golf-solitaire'),
      __('Names with commas between, such as Georgia, serif.', 'golf-solitaire'),
    ),
    text('logo', __('Logo on the title screen', 'golf-solitaire'), pictureHelp, { type: 'url' }),
    text('card-back-image', __('Picture on the card backs', 'golf-solitaire'), pictureHelp, {
      type: 'url',
    }),
  );
  const features = h(
    PanelBody,
    { title: __('What players may use', 'golf-solitaire'), initialOpen: false },
    ...Object.entries(FEATURES).map(feature),
  );
  const colours = h(PanelColorSettings, {
    title: __('Colours', 'golf-solitaire'),
    colors: SWATCHES,
    disableCustomColors: false,
    colorSettings: Object.entries(COLOURS).map(([name, label]) => ({
      ...bind(name),
      value: settings[name],
      label,
    })),
  });
  const advanced = [
    text(
      'share-url',
      __('Address for shared links', 'golf-solitaire'),
      __('Leave empty for this page.', 'golf-solitaire'),
      { type: 'url' },
    ),
    text(
      'id',
      __('Game ID', 'golf-solitaire'),
      __('Tells games on one page apart, in shared links and saved games.', 'golf-solitaire'),
    ),
  ];

  return h(
    Fragment,
    null,
    h(InspectorControls, null, game, series, club, replay, display, features, colours),
    h(InspectorAdvancedControls, null, ...advanced),
  );
}
