import { CHOICES, COLOURS, FEATURES, SWATCHES, languageChoices } from './choices.js';

const { InspectorAdvancedControls, InspectorControls, PanelColorSettings } = window.wp.blockEditor;
const { CheckboxControl, PanelBody, SelectControl, TextControl } = window.wp.components;
const { Fragment, createElement: h } = window.wp.element;
const { __ } = window.wp.i18n;

/** The block's settings. `change(name, value)` sets one, and an empty value removes it. */
export function Sidebar({ settings, change }) {
  const bind = (name) => ({
    value: settings[name] ?? '',
    onChange: (value) => change(name, value),
  });
  const text = (name, label, help, rest) => h(TextControl, { ...bind(name), label, help, ...rest });
  const select = (name, label, choices = CHOICES[name]) =>
    h(SelectControl, {
      ...bind(name),
      label,
      options: Object.entries(choices).map(([value, label]) => ({ value, label })),
    });

  const disabled = settings.disable?.split(/[\s,]+/) ?? [];
  const feature = ([name, label]) =>
    h(CheckboxControl, {
      label,
      checked: !disabled.includes(name),
      onChange(allowed) {
        const others = disabled.filter((other) => other !== name);
        change('disable', (allowed ? others : [...others, name]).join(' '));
      },
    });

  const isDaily = settings.mode === 'daily';
  const game = h(
    PanelBody,
    { title: __('Game', 'golf-solitaire') },
    select('mode', __('Mode', 'golf-solitaire')),
    !isDaily && select('rule', __('Rule', 'golf-solitaire')),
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
  );
  const display = h(
    PanelBody,
    { title: __('Display', 'golf-solitaire'), initialOpen: false },
    select('lang', __('Language', 'golf-solitaire'), languageChoices()),
    select('sound', __('Sound at first', 'golf-solitaire')),
    text(
      'height',
      __('Height in pixels', 'golf-solitaire'),
      __('Leave empty to suit the width.', 'golf-solitaire'),
      { type: 'number', min: 280, max: 9999 },
    ),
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
    h(InspectorControls, null, game, display, features, colours),
    h(InspectorAdvancedControls, null, ...advanced),
  );
}
