// Takes a pasted snippet apart, whichever format it is in. Nothing in it is loaded or run.
import { readQuery } from '../src/embed/query.js';
import { languageOfFrame, localeFiles } from './languages.js';
import type { Values } from './settings.js';
import type { Format } from './snippets.js';

export interface Pasted {
  format: Format;
  /** Every setting, by the name that a shortcode or a query would give it. */
  values: Values;
  /** The address of the game's file, if the snippet has it. */
  file?: string;
  server?: string;
  /** Markup that the builder cannot write again. */
  extras: string[];
}

const parse = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

/** Mail programs and word processors curl the quotes round a value, and harden spaces. */
const straightened = (text: string): string =>
  text.replace(/=[“”„″‘’]([^=\n]*?)[“”″’](?=[\s>\]/])/g, '="$1"').replace(/[\u00a0\u200b]/g, ' ');

const attributesOf = ({ attributes }: Element): Values =>
  Object.fromEntries([...attributes].map(({ name, value }) => [name.replaceAll('_', '-'), value]));

function declarationsIn(style: CSSStyleDeclaration): [string, string][] {
  const value = (name: string) => style.getPropertyValue(name).trim();
  return [...style].map((name) => [name, value(name).replace(/^url\((.*)\)$/, '$1')]);
}

function rulesBeside({ ownerDocument }: Element): CSSStyleRule[] {
  const sheet = new CSSStyleSheet();
  const sheets = [...ownerDocument.querySelectorAll('style')];
  sheet.replaceSync(sheets.map(({ textContent }) => textContent).join('\n'));
  return [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
}

/** The game's own style, over the custom properties in any style sheet that came with it. */
function styleOf(game: HTMLElement, rules: CSSStyleRule[]): Values {
  const fromSheets = rules
    .flatMap(({ style }) => declarationsIn(style))
    .filter(([name]) => name.startsWith('--golf-'));
  const all = [...fromSheets, ...declarationsIn(game.style)];
  return Object.fromEntries(all.map(([name, value]) => [name.replace('--golf-', ''), value]));
}

/** The owner's own rules for our elements. The one that reserves the game's place is the builder's. */
const otherRules = (rules: CSSStyleRule[]): string[] =>
  rules
    .filter(({ selectorText }) => /golf-/.test(selectorText) && !/:defined/.test(selectorText))
    .filter(({ style }) => [...style].some((name) => !name.startsWith('--golf-')))
    .map(({ selectorText }) => `the style for ${selectorText}`);

const slotsOf = (element: Element, apartFrom?: Element | null): string[] =>
  [...element.querySelectorAll(':scope > [slot]')]
    .filter((child) => child !== apartFrom)
    .map(({ slot }) => `what is in the ${slot} slot`);

const clubExtras = (element: Element): string[] => [
  ...element
    .getAttributeNames()
    .filter((name) => name !== 'for' && name !== 'src')
    .map((name) => `the ${name} of <${element.localName}>`),
  ...slotsOf(element),
];

/** The game's own, or that of the page round it, or else that of the language's script. */
function languageOf(game: HTMLElement): string {
  const ofPage = game.closest('[lang]')?.getAttribute('lang');
  const ofScript = [...game.ownerDocument.scripts]
    .map(
      (script) =>
        /(?:^|\/)([a-z]{2,3}(?:-[A-Z]\w+)?)\.js$/.exec(script.getAttribute('src') ?? '')?.[1],
    )
    .find((tag) => localeFiles(tag).length);
  const inherited = ofPage ?? ofScript;
  return game.lang || (localeFiles(inherited).length && inherited) || '';
}

function fromElement(game: HTMLElement): Pasted {
  const sourceOf = (selector: string) =>
    game.ownerDocument.querySelector(selector)?.getAttribute('src') ?? undefined;
  const [board, sync] = ['golf-leaderboard', 'golf-sync'].map(sourceOf);
  const logo = game.querySelector(':scope > img[slot=title]');
  const rules = rulesBeside(game);
  const values: Values = {
    ...attributesOf(game),
    lang: languageOf(game),
    ...styleOf(game, rules),
    logo: logo?.getAttribute('src') ?? '',
    leaderboard: board ? 'on' : '',
    progress: sync ? 'on' : '',
    style: '',
  };
  const server = board ?? sync?.replace(/progress$/, '');
  const club = [...game.ownerDocument.querySelectorAll('golf-leaderboard, golf-sync')];
  const extras = [...slotsOf(game, logo), ...club.flatMap(clubExtras), ...otherRules(rules)];
  if (sync && sync !== `${server}progress`) extras.push('the address of <golf-sync>');
  return {
    format: 'html',
    values,
    file: sourceOf('script[src*="golf-loader.js"]') ?? sourceOf('script[src*=golf-solitaire]'),
    server,
    extras,
  };
}

const isOurFrame = (address: string): boolean => languageOfFrame(address) !== undefined;

function fromFrame(address: string): Pasted {
  const [, file, search = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?/s.exec(address) ?? [];
  const values = Object.fromEntries(readQuery({ search, hash }));
  values.lang ||= languageOfFrame(file) ?? '';
  return { format: 'iframe', values, file, extras: [] };
}

function fromShortcode(attributes: string): Pasted {
  // WordPress's visual editor escapes the entities of a pasted shortcode again.
  const tag = parse(`<p ${attributes.replaceAll('&amp;', '&')}>`).querySelector('p');
  return { format: 'wordpress', values: tag ? attributesOf(tag) : {}, extras: [] };
}

/** The first game in the text, if it has one. */
export function readSnippet(pasted: string): Pasted | undefined {
  const text = straightened(pasted).trim();
  const page = parse(text);
  const game = page.querySelector<HTMLElement>('golf-solitaire');
  if (game) return fromElement(game);
  const frame = [...page.querySelectorAll('iframe')]
    .map((each) => each.getAttribute('src') ?? '')
    .find(isOurFrame);
  if (frame) return fromFrame(frame);
  const shortcode = /\[golf_solitaire\b([^[\]]*)\]/i.exec(text);
  if (shortcode) return fromShortcode(shortcode[1]);
  return /^[^\s<]*\.html(\?|$)/.test(text) && isOurFrame(text) ? fromFrame(text) : undefined;
}
