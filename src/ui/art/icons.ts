import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M4 9.5v5h3.5L12 18V6L7.5 9.5z';

/** Strokes on a grid of 24. */
export const ICONS = {
  menu: 'M5 7h14M5 12h14M5 17h14',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  restart: 'M5 4v5h5M5 9a7.5 7.5 0 1 1 0 6',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4',
  caddie: 'M8 21V3l10 4-10 4M4 21h9',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  down: 'M5 9l7 7 7-7',
  up: 'M5 15l7-7 7 7',
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cards: 'M11 3h11v17H11zM8 5.5 2 7.5 6.5 21l1.5-.5',
  close: 'M6 6l12 12M18 6 6 18',
  arrowLeft: 'M10 5l-7 7 7 7M3 12h18',
  arrowRight: 'M14 5l7 7-7 7M21 12H3',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  tick: 'M5 13l5 5 9-11',
  dots: 'M5 12h.5M12 12h.5M19 12h.5',
  back: 'M11 5l-7 7 7 7M4 12h16',
  previous: 'M15 5l-7 7 7 7',
  help: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1',
  statistics: 'M6 20v-7M12 20V4M18 20V9',
  archive: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  next: 'M9 5l7 7-7 7',
};

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
