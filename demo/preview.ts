import type { GameState } from 'golf-solitaire';
import { create, find } from './dom.js';
import { localeFile, styleOf, type Settings } from './settings.js';

type Attributes = Settings['attributes'];

const stage = find('#stage');
const otherDate = find<HTMLInputElement>('#other-date');
const strayed = find('#strayed');
const loadedScripts = new Set<string>();

function loadScript(src?: string): void {
  if (!src || loadedScripts.has(src)) return;
  loadedScripts.add(src);
  document.head.append(create('script', { src }));
}

const changesDaily = ({ mode, series, seed }: Attributes): boolean =>
  (mode === 'daily' || !!series) && !seed;

/** The snippet's attributes, on the date asked for, with nothing saved. */
function previewAttributes(attributes: Attributes): Attributes {
  const date = changesDaily(attributes) && otherDate.validity.valid && otherDate.value;
  // With nothing saved, the first tip would come back with every change, over the game's name.
  const isNamed = attributes.series ?? attributes.seed;
  const disable = `${attributes.disable ?? ''} storage${isNamed ? ' tips' : ''}`.trim();
  return { ...attributes, ...(date && { mode: 'daily', seed: date }), disable };
}

/** Text that changes when the cards must be dealt again, and not when only the look does. */
const dealKey = (attributes: Attributes): string =>
  JSON.stringify({ ...attributes, theme: undefined, lang: undefined });

/** Whether the player has gone on to a game that the attributes do not open. */
function hasStrayed({ mode, seed }: Attributes, first: GameState, now: GameState): boolean {
  if (!mode) return false;
  const fixed: (keyof GameState)[] = ['mode', 'rule', 'scoring', 'deals', 'difficulty'];
  if (seed || mode === 'daily') fixed.push('seed');
  return fixed.some((name) => now[name] !== first[name]);
}

/** A new element remembers nothing of the last one's play. */
function freshGame(attributes: Attributes): HTMLElement {
  const game = create('golf-solitaire', {});
  let first: GameState | undefined;
  game.addEventListener('hole-start', ({ detail }) => {
    strayed.hidden = !hasStrayed(attributes, (first ??= detail), detail);
  });
  strayed.hidden = true;
  stage.replaceChildren(game);
  return game;
}

/** Starts the preview, and returns the function that gives it new settings. */
export function previewPanel(): (settings: Settings) => void {
  let shown: { settings: Settings; key: string; game: HTMLElement };
  const show = (settings: Settings, afresh = false) => {
    const attributes = previewAttributes(settings.attributes);
    const key = dealKey(attributes);
    const game = afresh || key !== shown?.key ? freshGame(attributes) : shown.game;
    shown = { settings, key, game };
    for (const name of ['theme', 'lang']) if (!(name in attributes)) game.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    game.style.cssText = styleOf(settings);
    find('#dates').hidden = !changesDaily(settings.attributes);
    loadScript(localeFile(attributes.lang));
  };
  otherDate.addEventListener('input', () => show(shown.settings));
  find('#back').addEventListener('click', () => {
    show(shown.settings, true);
    stage.focus();
  });
  return show;
}
