import { changed, type Change, type Choices } from './choices.js';
import { logEvents } from './event-log.js';
import { form } from './form.js';
import { followOtherTabs, recallChoices, rememberChoices } from './memory.js';
import { palettes } from './palettes.js';
import { pastePanel } from './paste-panel.js';
import { preview } from './preview.js';
import { snippetPanel } from './snippet-panel.js';
import { warningPanels } from './warning-panels.js';

let choices: Choices;

// The form comes first: the snippet is withheld while one of its fields is marked.
const views = [form, palettes, warningPanels, preview, snippetPanel].map((start) => start(choose));

function show(next: Choices): void {
  choices = next;
  for (const view of views) view(choices);
}

function choose(change: Change): void {
  show(changed(choices, change));
  rememberChoices(choices);
}

logEvents();
pastePanel(choose);
followOtherTabs(show);
show(recallChoices());
