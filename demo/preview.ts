import { create, find } from './dom.js';
import { COLOURS, localeFile, type Settings } from './settings.js';

const game = find('golf-solitaire');
const loadedScripts = new Set<string>();

function loadScript(src?: string): void {
  if (!src || loadedScripts.has(src)) return;
  loadedScripts.add(src);
  document.head.append(create('script', { type: 'module', src }));
}

export function showPreview({ attributes, colours }: Settings): void {
  for (const name of game.getAttributeNames()) {
    if (name !== 'style' && !(name in attributes)) game.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  for (const name of COLOURS) game.style.setProperty(`--golf-${name}`, colours[name] ?? null);
  loadScript(localeFile(attributes.lang));
}
