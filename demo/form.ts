// Ties each named control to the choice of that name. The controls hold no state of their own.
import type { Choices, Choose, Field } from './choices.js';
import { hexOf, type Colour } from './colours.js';
import { coloursShown } from './contrast.js';
import { create, find, findAll } from './dom.js';
import { faultsOf } from './faults.js';
import { replayOf } from './replay.js';
import { settingsOf } from './settings.js';

type Control = (HTMLInputElement | HTMLSelectElement) & { name: Field };

const controls = findAll<Control>('form [name]');

const isTick = (control: Control): control is Control & HTMLInputElement =>
  control.type === 'radio' || control.type === 'checkbox';

function valueOf(control: Control): string {
  if (!isTick(control)) return control.value;
  const ticked = findAll<Control>(`[name=${control.name}]:checked`);
  return ticked.map(({ value }) => value).join(' ');
}

const optionFor = (value: string): HTMLOptionElement =>
  create('option', { value }, value.replaceAll('_', ' '));

function showValue(control: Control, value: string): void {
  if (isTick(control)) control.checked = value.split(' ').includes(control.value);
  // Setting the same text again would move the caret, or wipe a date that is half typed.
  else if (control.value !== value) control.value = value;
  // A pasted snippet may have a zone or a language that is not listed.
  if ('selectedIndex' in control && control.selectedIndex < 0) {
    control.append(Object.assign(optionFor(value), { selected: true }));
  }
}

/** Puts the cause in place of the field's help, for as long as it stands. */
function showFault(control: Control, fault: string): void {
  control.setCustomValidity(fault);
  control.setAttribute('aria-invalid', `${!!fault}`);
  const help = find(`#${control.getAttribute('aria-describedby')}`);
  help.dataset.help ??= help.textContent;
  help.textContent = fault || help.dataset.help;
  help.classList.toggle('fault', !!fault);
}

/** `data-when` lists the modes, rules, formats or services for which a part of the page is shown. */
function showWhatApplies(choices: Choices): void {
  const { mode, rule, format, difficulty } = choices;
  const { club } = settingsOf(choices);
  const holding = [
    mode,
    rule,
    format,
    format === 'html' && choices.loader && 'loader',
    club && 'club',
    club?.leaderboard && 'leaderboard',
    club?.progress && 'progress',
  ];
  for (const part of findAll('[data-when]')) {
    part.hidden = !part.dataset.when?.split(' ').some((word) => holding.includes(word));
  }
  const { holes } = replayOf(choices);
  find('#holes').hidden = holes < 2;
  find<HTMLInputElement>('[name=hole]').max = `${holes}`;
  // Rated deals can always be cleared.
  find<HTMLInputElement>('[name=deals]').disabled = difficulty !== 'any';
}

/** The first field on show whose value would make a snippet that does not work. */
export const faultyControl = (): Control | undefined =>
  controls.find((control) => !control.validity.valid && !control.closest('[hidden]'));

export function form(choose: Choose): (choices: Choices) => void {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC']);
  find('[name=time-zone]').append(...[...zones].map(optionFor));
  for (const control of controls) {
    control.addEventListener('input', () => choose({ [control.name]: valueOf(control) }));
  }
  document.addEventListener('submit', (event) => event.preventDefault());

  return (choices) => {
    const [colours, faults] = [coloursShown(choices), faultsOf(choices)];
    for (const control of controls) {
      const { name, type } = control;
      showValue(control, type === 'color' ? hexOf(colours[name as Colour]) : (choices[name] ?? ''));
      if (name in faults) showFault(control, faults[name] || '');
    }
    showWhatApplies(choices);
  };
}
