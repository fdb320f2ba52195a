import type { Choices } from './choices.js';
import { defaultColours, levelsOf, type Colours } from './colours.js';

/** WCAG's least contrast for large text, which a card's rank is, and for other text. */
const LEAST = { large: 3, small: 4.5 };

const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

function luminance(colour: string): number {
  const [red, green, blue] = levelsOf(colour)
    .map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair: [string, string]): number {
  const [one, other] = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(one / other, other / one);
}

/** Text that suits the panels unless the owner has chosen it. Older browsers cannot work that out. */
export function textColour({ text, surface }: Partial<Colours>): string | undefined {
  if (text || !surface) return text;
  const [dark, light] = ['light', 'dark'].map((theme) => defaultColours(theme).text);
  return contrast(dark, surface) > contrast(light, surface) ? dark : light;
}

/** Every colour as a player sees it under a theme. */
export function coloursShown(choices: Choices, theme = choices.theme): Colours {
  const chosen: Partial<Colours> = { ...choices, text: textColour(choices) };
  const colours = Object.entries(defaultColours(theme)).map(([name, unchosen]) => [
    name,
    chosen[name as keyof Colours] ?? unchosen,
  ]);
  return Object.fromEntries(colours);
}

function faintSuits(colours: Colours): string | false {
  const faint = SUITS.filter((suit) => contrast(colours[suit], colours['card-face']) < LEAST.large);
  const names = new Intl.ListFormat('en-GB').format(faint);
  return faint.length > 0 && `The ${names} will be hard to read on this card face.`;
}

const faintText = ({ text, surface }: Colours): string | false =>
  contrast(text, surface) < LEAST.small && 'The text will be hard to read on these panels.';

/** A sentence for each pair of colours that a player could not read. */
export function unreadablePairs(choices: Choices): string[] {
  const warnings = (choices.theme === 'auto' ? ['light', 'dark'] : [choices.theme])
    .map((theme) => coloursShown(choices, theme))
    .flatMap((all) => [faintSuits(all), faintText(all)]);
  return [...new Set(warnings)].filter((warning) => warning !== false);
}
