import type { Choices, Choose } from './choices.js';
import { COLOURS, defaultColours, PALETTES } from './colours.js';
import { create, find } from './dom.js';

function paletteButton(name: string, choose: Choose): HTMLButtonElement {
  const palette = PALETTES[name];
  const button = create('button', { type: 'button', value: name }, create('i', {}), name);
  for (const [colour, value] of Object.entries({ ...defaultColours(), ...palette })) {
    button.style.setProperty(`--${colour}`, value);
  }
  button.addEventListener('click', () =>
    choose(Object.fromEntries(COLOURS.map((colour) => [colour, palette[colour]]))),
  );
  return button;
}

export function palettes(choose: Choose): (choices: Choices) => void {
  const buttons = Object.keys(PALETTES).map((name) => paletteButton(name, choose));
  find('#palettes').append(...buttons);
  return (choices) => {
    for (const button of buttons) {
      const palette = PALETTES[button.value];
      const isChosen = COLOURS.every((colour) => choices[colour] === palette[colour]);
      button.setAttribute('aria-pressed', `${isChosen}`);
    }
  };
}
