import { create, find } from './dom.js';
import { readFolder } from './folder.js';
import type { Settings } from './settings.js';
import { fileName, writeSnippet, type Format } from './snippets.js';

const form = find<HTMLFormElement>('#snippet');
const code = find('#code');
const folderField = find<HTMLInputElement>('#folder');
const status = find('#copied');

const downloadLink = (path: string): HTMLAnchorElement =>
  create('a', { href: path, download: fileName(path) }, fileName(path));

async function copy(): Promise<void> {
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
    folderField.setAttribute('aria-invalid', `${folder === undefined}`);
    code.textContent = snippet.code;
    find('#files').replaceChildren(...snippet.files.map(downloadLink));
    status.textContent = '';
  };
  form.addEventListener('input', () => show(shown));
  form.addEventListener('submit', (event) => event.preventDefault());
  find('#copy').addEventListener('click', copy);
  return show;
}
