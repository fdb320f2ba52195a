import { readFolder } from './addresses.js';
import { asPublished, type Choices, type Choose } from './choices.js';
import { create, find, findAll } from './dom.js';
import { faultyControl } from './form.js';
import { SERVER_TARBALL, serverCommand } from './server-command.js';
import { settingsOf } from './settings.js';
import { fileName, writeSnippet, type Format } from './snippets.js';

const isOnDisk = location.protocol === 'file:';

/** A browser downloads nothing from disk: it would leave the builder to show the file. */
const downloadLink = (path: string): HTMLAnchorElement =>
  isOnDisk
    ? create('a', {}, path)
    : create('a', { href: path, download: fileName(path) }, fileName(path));

/** Resolves to what the owner is told. */
async function copy(code: HTMLElement): Promise<string> {
  const faulty = faultyControl();
  if (faulty) {
    // The browser explains a bad date. Its bubble would cover our own help for other fields.
    if (faulty.validity.customError) faulty.focus();
    else faulty.reportValidity();
    return 'Not copied';
  }
  try {
    await navigator.clipboard.writeText(code.textContent);
    return 'Copied';
  } catch {
    // Plain http has no clipboard, and a browser may refuse it anywhere.
    code.focus();
    getSelection()?.selectAllChildren(code);
    return 'Selected: now copy it';
  }
}

function showCode(code: HTMLElement, text: string): void {
  const faulty = faultyControl();
  const field = faulty?.labels?.[0].firstChild?.textContent?.trim();
  const shown = faulty
    ? `Correct “${field}” to see the snippet. ${faulty.validationMessage}`
    : text;
  code.classList.toggle('withheld', !!faulty);
  if (code.textContent === shown) return;
  code.textContent = shown;
  find(`#${code.id}-status`).textContent = '';
}

export function snippetPanel(choose: Choose): (choices: Choices) => void {
  let shown: Choices;
  const published = () => !faultyControl() && choose(asPublished(shown));
  for (const code of findAll('#code, #command')) {
    find(`#copy-${code.id}`).addEventListener('click', async () => {
      find(`#${code.id}-status`).textContent = await copy(code);
      published();
    });
    code.addEventListener('copy', published);
  }
  find('#on-disk').hidden = !isOnDisk;
  find('#server-files').append(downloadLink(SERVER_TARBALL));

  return (choices) => {
    shown = choices;
    faultyControl()?.closest('details')?.setAttribute('open', '');
    const settings = settingsOf(choices);
    const folder = readFolder(choices.folder) ?? '';
    const { code, files } = writeSnippet(choices.format as Format, settings, folder);
    showCode(find('#code'), code);
    showCode(find('#command'), serverCommand(settings));
    find('#files').replaceChildren(...files.map(downloadLink));
  };
}
