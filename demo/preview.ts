import type { GameState } from 'golf-solitaire';
import { LOGO_STYLE } from '../src/embed/pictures.js';
import { readShareLink } from '../src/play/links/share-link.js';
import type { Choices } from './choices.js';
import { create, find, findAll } from './dom.js';
import { framePage, localeFiles } from './languages.js';
import { flatten, settingsOf, styleOf, type Settings, type Values } from './settings.js';
import { forFormat, frameAddress, titleOf } from './snippets.js';

const stage = find('#stage');
const otherDate = find<HTMLInputElement>('#other-date');
const strayed = find('#strayed');

/** Attributes that can change without dealing again. */
const LOOK = ['theme', 'lang', 'share-url'];

function loadScript(src: string): void {
  if (!document.querySelector(`script[src="${src}"]`)) {
    document.head.append(create('script', { src }));
  }
}

const changesDaily = ({ mode, series, seed }: Values): boolean =>
  (mode === 'daily' || !!series) && !seed;

/** The snippet's attributes, on the date asked for, with nothing saved. */
function previewAttributes(settings: Settings): Values {
  const { attributes } = settings;
  const date = changesDaily(attributes) && otherDate.validity.valid && otherDate.value;
  // With nothing saved, the first tip would come back with every change, over the game's name.
  const isNamed = attributes.series ?? attributes.seed;
  const disable = `${attributes.disable ?? ''} storage${isNamed ? ' tips' : ''}`.trim();
  // A link to the builder would deal a friend their own choices, and not the owner's game.
  const shared = new URL(frameAddress(settings, framePage(attributes.lang)), location.href);
  return {
    ...(shared.protocol.startsWith('http') && { 'share-url': shared.href }),
    ...attributes,
    ...(date && { mode: 'daily', seed: date }),
    disable,
  };
}

/** Text that changes when the cards must be dealt again, and not when only the look does. */
const dealKey = (attributes: Values): string =>
  JSON.stringify(Object.entries(attributes).filter(([name]) => !LOOK.includes(name)));

/** Whether the player has gone on to a game that the attributes do not open. */
function hasStrayed({ mode, seed }: Values, first: GameState, now: GameState): boolean {
  if (!mode) return false;
  const fixed: (keyof GameState)[] = ['mode', 'rule', 'scoring', 'deals', 'difficulty'];
  if (seed || mode === 'daily') fixed.push('seed');
  return fixed.some((name) => now[name] !== first[name]);
}

/** A new element remembers nothing of the last one's play. */
function freshGame(attributes: Values): HTMLElement {
  // A share link in the address outranks the attributes, so only the first game may follow it.
  if (stage.firstChild && location.search) history.replaceState(null, '', location.pathname);
  const isLinked = !!readShareLink(location.href);
  const game = create('golf-solitaire', {});
  let first: GameState | undefined;
  game.addEventListener('hole-start', ({ detail }) => {
    strayed.hidden = !isLinked && !hasStrayed(attributes, (first ??= detail), detail);
  });
  strayed.hidden = !isLinked;
  stage.replaceChildren(game);
  return game;
}

function showLook(game: HTMLElement, settings: Settings): void {
  const { attributes, look, logo } = settings;
  game.style.cssText = styleOf(look);
  const picture = logo && create('img', { slot: 'title', src: logo, alt: titleOf(attributes) });
  if (picture) picture.style.cssText = LOGO_STYLE;
  game.replaceChildren(...(picture ? [picture] : []));
  // The table shows no logo, and a card back that fails to load would not say so.
  for (const thumbnail of findAll<HTMLImageElement>('[data-picture]')) {
    const src = flatten(settings)[thumbnail.dataset.picture ?? ''];
    thumbnail.hidden = !src;
    if (src && src !== thumbnail.getAttribute('src')) thumbnail.src = src;
  }
}

export function preview(): (choices: Choices) => void {
  let shown: { settings: Settings; key: string; game: HTMLElement };
  const show = (settings: Settings, afresh = false) => {
    const attributes = previewAttributes(settings);
    const key = dealKey(attributes);
    const game = afresh || key !== shown?.key ? freshGame(attributes) : shown.game;
    shown = { settings, key, game };
    for (const name of LOOK) if (!(name in attributes)) game.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    showLook(game, settings);
    find('#dates').hidden = !changesDaily(settings.attributes);
    localeFiles(attributes.lang).forEach(loadScript);
  };
  otherDate.addEventListener('input', () => show(shown.settings));
  find('#back').addEventListener('click', () => {
    show(shown.settings, true);
    stage.focus();
  });
  // A kept `id` or `class` is for the owner's page, and could mean something else on this one.
  return (choices) => show(forFormat(settingsOf(choices)));
}
