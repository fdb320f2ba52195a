import { defaultColours, type Colours } from './colours.js';
import type { Settings } from './settings.js';

/** WCAG's least contrast for large text, which a card's rank is, and for other text. */
const LEAST = { large: 3, small: 4.5 };

const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

function luminance(hex: string): number {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair: [string, string]): number {
  const [one, other] = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(one / other, other / one);
}

function faintSuits(colours: Colours): string | false {
  const faint = SUITS.filter((suit) => contrast(colours[suit], colours['card-face']) < LEAST.large);
  const names = new Intl.ListFormat('en-GB').format(faint);
  return faint.length > 0 && `The ${names} will be hard to read on this card face.`;
}

const faintText = ({ text, surface }: Colours): string | false =>
  contrast(text, surface) < LEAST.small && 'The text will be hard to read on these panels.';

/** A sentence for each pair of colours that a player could not read. */
export function unreadablePairs({ attributes: { theme }, colours }: Settings): string[] {
  const warnings = (theme === 'auto' ? ['light', 'dark'] : [theme])
    .map((shown) => ({ ...defaultColours(shown), ...colours }))
    .flatMap((all) => [faintSuits(all), faintText(all)]);
  return [...new Set(warnings)].filter((warning) => warning !== false);
}
