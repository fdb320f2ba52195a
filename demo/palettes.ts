import { COLOURS, defaultColours, PALETTES, type Colours } from './colours.js';
import { unreadablePairs } from './contrast.js';
import { create, find } from './dom.js';
import { announceChange, control } from './form.js';
import type { Settings } from './settings.js';

const currentDefaults = (): Colours => defaultColours(control('theme').value);

function paletteButton(name: string, palette: Partial<Colours>): HTMLButtonElement {
  const button = create('button', { type: 'button', value: name }, create('i', {}), name);
  for (const [colour, value] of Object.entries({ ...defaultColours(), ...palette })) {
    button.style.setProperty(`--${colour}`, value);
  }
  button.addEventListener('click', () => {
    for (const colour of COLOURS)
      control(colour).value = palette[colour] ?? currentDefaults()[colour];
    announceChange();
  });
  return button;
}

const buttons = Object.entries(PALETTES).map((palette) => paletteButton(...palette));
find('#palettes').append(...buttons);

/** A colour that was left alone follows the theme, and so stays out of the snippet. */
export function followTheme(): void {
  const defaults = currentDefaults();
  for (const colour of COLOURS) {
    const input = control(colour);
    const isUntouched = input.value === input.defaultValue;
    input.defaultValue = defaults[colour];
    if (isUntouched) input.value = defaults[colour];
  }
}

export function describeColours(settings: Settings): void {
  for (const button of buttons) {
    const palette = PALETTES[button.value];
    const isChosen = COLOURS.every((colour) => settings.colours[colour] === palette[colour]);
    button.setAttribute('aria-pressed', `${isChosen}`);
  }
  const warning = find('#contrast');
  const text = unreadablePairs(settings).join(' ');
  // A live region would say it again.
  if (warning.textContent !== text) warning.textContent = text;
}
