import { localeFile, lookOf, styleOf, type Settings } from './settings.js';

export type Format = 'html' | 'iframe' | 'wordpress';

export interface Snippet {
  code: string;
  /** The files that the code needs, by their paths on this site. */
  files: string[];
}

/** The element's own size, which is never taller than the screen. */
const SIZE = 'display:block;width:100%;aspect-ratio:5/8;max-height:min(640px,100svh - 16px)';

/** Shown until the script has run, and for good if it cannot. */
const FALLBACKS: Record<string, string> = {
  en: 'Golf Solitaire needs JavaScript and a recent browser.',
  ar: 'تتطلب اللعبة JavaScript ومتصفحًا حديثًا.',
  de: 'Golf-Solitär braucht JavaScript und einen aktuellen Browser.',
  es: 'Solitario Golf necesita JavaScript y un navegador reciente.',
  fr: 'Solitaire Golf nécessite JavaScript et un navigateur récent.',
  ja: 'JavaScriptと新しいブラウザが必要です。',
};

const entity = (character: string): string => `&#${character.codePointAt(0)};`;

/** Only ASCII means the same in a page of any encoding. */
const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replace(/["<>]|[^ -~]/gu, entity);

/** A bracket would end a shortcode, a backslash is an escape there, and `&amp;` is an editor's. */
const escapeShortcode = (text: string): string => text.replace(/[&"'<>[\]\\]|[^ -~]/gu, entity);

const writeAttributes = (values: Record<string, string>, escape = escapeHtml): string =>
  Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

function html(settings: Settings, folder: string): Snippet {
  const { attributes } = settings;
  // A classic script, unlike a module, runs from disk and from a host that sends no CORS header.
  const files = ['golf-solitaire.classic.js', localeFile(attributes.lang)].filter(
    (path) => path !== undefined,
  );
  const written = writeAttributes({ ...attributes, style: styleOf(settings) });
  const lines = [
    // Downloads arrive side by side, without their folders.
    ...files.map((path) => `<script defer src="${escapeHtml(folder + fileName(path))}"></script>`),
    `<style>golf-solitaire:not(:defined){${SIZE}}</style>`,
    `<golf-solitaire${written}>${escapeHtml(FALLBACKS[attributes.lang ?? 'en'])}</golf-solitaire>`,
  ];
  return { code: lines.join('\n'), files };
}

function iframe(settings: Settings, folder: string): Snippet {
  const query = new URLSearchParams({ ...settings.attributes, ...lookOf(settings) }).toString();
  const written = writeAttributes({
    id: 'golf',
    src: `${folder}embed.html${query && '?'}${query}`,
    title: settings.attributes.series ?? 'Golf Solitaire',
    allow: 'clipboard-write; web-share; fullscreen',
    style: `${SIZE};border:0`,
  });
  return { code: `<iframe${written}></iframe>`, files: ['embed.html'] };
}

function wordpress(settings: Settings): Snippet {
  const written = writeAttributes({ ...settings.attributes, ...lookOf(settings) }, escapeShortcode);
  return { code: `[golf_solitaire${written}]`, files: ['golf-solitaire-wordpress.zip'] };
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** `folder` is where the files will be: empty, or an address that ends in a slash. */
export const writeSnippet = (format: Format, settings: Settings, folder: string): Snippet =>
  ({ html, iframe, wordpress })[format](settings, folder);
