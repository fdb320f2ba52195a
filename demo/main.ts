import { logEvents } from './event-log.js';
import { showPreview } from './preview.js';
import { watchSettings } from './settings-form.js';
import { snippetPanel } from './snippet-panel.js';

const showSnippet = snippetPanel();

logEvents();
watchSettings((settings) => {
  showPreview(settings);
  showSnippet(settings);
});
