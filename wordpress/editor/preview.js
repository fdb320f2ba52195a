// The real game, in a frame: that works whether or not the editor's canvas is itself a frame.
import { CHOICES, COLOURS } from './choices.js';

const { createElement: h, useEffect, useState } = window.wp.element;
const { __ } = window.wp.i18n;
const { previewUrl, siteLanguage } = window.golfSolitaireEditor;

const SHOWN = [
  ...Object.keys({ ...CHOICES, ...COLOURS }),
  'seed',
  'series',
  'time-zone',
  'first-date',
  'font',
  'replay',
  'at',
];

/** Typing a seed or dragging a colour would otherwise reload the frame at every step. */
const SETTLE_MS = 250;

function addressFor(settings) {
  const url = new URL(previewUrl, location.href);
  for (const name of SHOWN) if (settings[name]) url.searchParams.set(name, settings[name]);
  url.searchParams.set('lang', settings.lang ?? siteLanguage);
  // A tip would lie over the game's name, and could not be closed here.
  url.searchParams.set('disable', `storage tips ${settings.disable ?? ''}`);
  return url.href;
}

function useSettled(value) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MS, value);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function sizeFor({ height }) {
  const length = Number(height) ? `${height}px` : height;
  return length && CSS.supports('height', length)
    ? { height: length }
    : { aspectRatio: '5 / 8', maxHeight: 'min(640px, 100svh - 16px)' };
}

/** The board itself needs the published page, so the editor says where it will be. */
export const BoardNote = () =>
  h(
    'p',
    { style: { margin: '0 0 8px', padding: 8, border: '1px dashed', textAlign: 'center' } },
    __('The daily’s leaderboard shows under the game on the published page.', 'golf-solitaire'),
  );

export function Preview({ settings }) {
  const src = useSettled(addressFor(settings));
  return h('iframe', {
    // A new frame, since a new address in the old one would add to the browser's history.
    key: src,
    src,
    title: __('Preview of Golf Solitaire', 'golf-solitaire'),
    sandbox: 'allow-scripts',
    // A click selects the block, and Tab passes over the game.
    tabIndex: -1,
    style: {
      display: 'block',
      width: '100%',
      border: 0,
      pointerEvents: 'none',
      ...sizeFor(settings),
    },
  });
}
