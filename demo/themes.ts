import { DEFAULT_COLOURS, type Colours } from './settings.js';

export const THEMES: Record<string, Colours> = {
  Parkland: DEFAULT_COLOURS,
  Seaside: { felt: '#1f7a8c', accent: '#ffb38a', 'card-back': '#b5432e', 'card-face': '#ffffff' },
  Autumn: { felt: '#8a6a24', accent: '#ffe08a', 'card-back': '#7a2434', 'card-face': '#fff8e8' },
  Twilight: { felt: '#24508c', accent: '#7fe7cf', 'card-back': '#a2306f', 'card-face': '#faf8ff' },
};
