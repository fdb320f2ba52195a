import { COLOURS } from '../src/embed/colours.js';

export type Colour = (typeof COLOURS)[number];
export type Colours = Record<Colour, string>;

/** What the element looks like when a custom property is absent. */
const LIGHT: Colours = {
  felt: '#2f8150',
  accent: '#ffcf4d',
  'card-face': '#fffdf7',
  'card-back': '#24467c',
  clubs: '#1c2430',
  diamonds: '#c8202f',
  hearts: '#c8202f',
  spades: '#1c2430',
  surface: '#fbf7ea',
  text: '#1c2721',
  sky: '#86c5e6',
};
const DARK: Colours = {
  ...LIGHT,
  felt: '#1d5238',
  surface: '#1a2420',
  text: '#e7f6ed',
  sky: '#101c3a',
};

export const defaultColours = (theme?: string): Colours => (theme === 'dark' ? DARK : LIGHT);

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** Red, green and blue from 0 to 255. A pasted snippet may have a colour by name or as `hsl()`. */
export function levelsOf(colour: string): number[] {
  canvas.reset();
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export const hexOf = (colour: string): string =>
  `#${levelsOf(colour)
    .map((level) => level.toString(16).padStart(2, '0'))
    .join('')}`;

/** A palette names only what it changes. */
export const PALETTES: Record<string, Partial<Colours>> = {
  Parkland: {},
  Seaside: { felt: '#1f7a8c', accent: '#ffb38a', 'card-back': '#b5432e', 'card-face': '#ffffff' },
  Autumn: { felt: '#8a6a24', accent: '#ffe08a', 'card-back': '#7a2434', 'card-face': '#fff8e8' },
  Twilight: { felt: '#24508c', accent: '#7fe7cf', 'card-back': '#a2306f', 'card-face': '#faf8ff' },
};

export { COLOURS };
