import { create, find, markInvalid } from './dom.js';
import { readFolder } from './folder.js';
import type { Settings } from './settings.js';
import { fileName, writeSnippet, type Format } from './snippets.js';

const form = find<HTMLFormElement>('#snippet');
const code = find('#code');
const folderField = find<HTMLInputElement>('#folder');
const status = find('#copied');

const downloadLink = (path: string): HTMLAnchorElement =>
  create('a', { href: path, download: fileName(path) }, fileName(path));

/** The first field whose value would make a snippet that does not work. */
const faultyField = () => document.querySelector<HTMLInputElement>('form input:invalid');

async function copy(): Promise<void> {
  const faulty = faultyField();
  if (faulty) {
    status.textContent = 'Not copied';
    faulty.closest('details')?.setAttribute('open', '');
    // The browser explains a bad date. Its bubble would cover our own help for other fields.
    if (faulty.validity.customError) faulty.focus();
    else faulty.reportValidity();
    return;
  }
  try {
    await navigator.clipboard.writeText(code.textContent);
    status.textContent = 'Copied';
  } catch {
    // Plain http has no clipboard, and a browser may refuse it anywhere.
    code.focus();
    getSelection()?.selectAllChildren(code);
    status.textContent = 'Selected: now copy it';
  }
}

/** Starts the panel, and returns the function that gives it new settings. */
export function snippetPanel(): (settings: Settings) => void {
  let shown: Settings = { attributes: {}, colours: {} };
  const show = (settings: Settings) => {
    shown = settings;
    const format = new FormData(form).get('format') as Format;
    const folder = readFolder(folderField.value);
    const snippet = writeSnippet(format, settings, folder ?? '');
    form.dataset.format = format;
    folderField.disabled = format === 'wordpress';
    markInvalid(folderField, folder === undefined);
    const faultyName = faultyField()?.labels?.[0].textContent.trim();
    code.textContent = faultyName ? `Correct “${faultyName}” to see the snippet.` : snippet.code;
    code.classList.toggle('withheld', !!faultyName);
    find('#files').replaceChildren(...snippet.files.map(downloadLink));
    status.textContent = '';
  };
  form.addEventListener('input', () => show(shown));
  form.addEventListener('submit', (event) => event.preventDefault());
  find('#copy').addEventListener('click', copy);
  return show;
}
