import { logEvents } from './event-log.js';
import { recallChoices, rememberChoices } from './memory.js';
import { previewPanel } from './preview.js';
import { watchSettings } from './settings-form.js';
import { adoptSharedLink } from './shared-link.js';
import { snippetPanel } from './snippet-panel.js';

recallChoices();
adoptSharedLink();
logEvents();

const showPreview = previewPanel();
const showSnippet = snippetPanel();

watchSettings((settings) => {
  showPreview(settings);
  showSnippet(settings);
});
document.addEventListener('input', rememberChoices);
