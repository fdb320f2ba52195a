import { create, find } from './dom.js';
import { COLOURS, readSettings, type Colours, type Settings } from './settings.js';
import { THEMES } from './themes.js';

const form = find<HTMLFormElement>('#settings');

const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

function themeButton(name: string, colours: Colours): HTMLButtonElement {
  const button = create('button', { type: 'button', value: name }, create('i', {}), name);
  for (const colour of COLOURS) button.style.setProperty(`--${colour}`, colours[colour]);
  button.addEventListener('click', () => {
    for (const colour of COLOURS) control(colour).value = colours[colour];
    form.dispatchEvent(new Event('input'));
  });
  return button;
}

const themeButtons = Object.entries(THEMES).map((theme) => themeButton(...theme));

/** A disabled control is left out of the form's data, and so out of the snippet. */
function refreshControls(): void {
  const mode = control('mode').value;
  const isDaily = mode === 'daily';
  find<HTMLFieldSetElement>('#rules').disabled = control('deals').disabled = isDaily;
  // A seed would skip the title screen.
  find<HTMLInputElement>('#seed').disabled = isDaily || !mode;
  find<HTMLInputElement>('#date').disabled = !isDaily;
  form.dataset.mode = mode || 'title';
  for (const button of themeButtons) {
    const isChosen = COLOURS.every((name) => control(name).value === THEMES[button.value][name]);
    button.setAttribute('aria-pressed', `${isChosen}`);
  }
}

/** Reports the settings now, and after every change. */
export function watchSettings(report: (settings: Settings) => void): void {
  const update = () => {
    refreshControls();
    report(readSettings(new FormData(form)));
  };
  find('#themes').append(...themeButtons);
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  update();
}
