import { LOGO_STYLE } from '../src/embed/pictures.js';
import { ATTRIBUTES } from '../src/embed/query.js';
import { framePage, localeFiles, wordsIn } from './languages.js';
import { flatten, styleOf, type Settings, type Values } from './settings.js';

export type Format = 'html' | 'iframe' | 'wordpress';

export interface Snippet {
  code: string;
  /** The files that the code needs, by their paths on this site. */
  files: string[];
}

/** What each format takes beside the attributes that they all do. */
export const EXTRAS: Record<Format, string[]> = {
  html: ['id', 'class', 'profile', 'loading'],
  iframe: ['origin'],
  wordpress: ['id', 'height', 'loading'],
};

/** The element's own size, which is never taller than the screen. */
const SIZE = 'display:block;width:100%;aspect-ratio:5/8;max-height:min(640px,100svh - 16px)';

/** As much of a board's height as is known before its scores have come. */
const BOARD_SIZE = 'golf-leaderboard:not(:defined){display:block;min-height:280px}';

const entity = (character: string): string => `&#${character.codePointAt(0)};`;

/** Only ASCII means the same in a page of any encoding. */
const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replace(/["<>]|[^ -~]/gu, entity);

/** A bracket would end a shortcode, a backslash is an escape there, and `&amp;` is an editor's. */
const escapeShortcode = (text: string): string => text.replace(/[&"'<>[\]\\]|[^ -~]/gu, entity);

const writeAttributes = (values: Partial<Values>, escape = escapeHtml): string =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ''))
    .join('');

const tag = (name: string, attributes: Partial<Values>, content = ''): string =>
  `<${name}${writeAttributes(attributes)}>${content}</${name}>`;

export const titleOf = ({ series, lang }: Values): string => series ?? wordsIn(lang).title;

/** The loader, and the folder of files that it fetches. */
const LOADER_ZIP = 'golf-loader.zip';

function scriptsOf({ attributes, club, usesLoader }: Settings, folder: string): Snippet {
  if (usesLoader) {
    const code = tag('script', { type: 'module', src: `${folder}golf-loader.js` });
    return { code, files: [LOADER_ZIP] };
  }
  // A classic script, unlike a module, runs from disk and from a host that sends no CORS header.
  const files = [
    'golf-solitaire.classic.js',
    ...localeFiles(attributes.lang),
    ...(club ? ['golf-club.classic.js'] : []),
  ];
  // Downloads arrive side by side, without their folders.
  const script = (path: string) =>
    `<script defer src="${escapeHtml(folder + fileName(path))}"></script>`;
  return { code: files.map(script).join('\n'), files };
}

function html(settings: Settings, folder: string): Snippet {
  const { attributes, look, logo, club } = settings;
  const { code: scripts, files } = scriptsOf(settings, folder);
  const picture = { slot: 'title', src: logo, alt: titleOf(attributes), style: LOGO_STYLE };
  const content =
    (logo ? `<img${writeAttributes(picture)}>` : '') +
    escapeHtml(wordsIn(attributes.lang).fallback);
  const lines = [
    scripts,
    `<style>golf-solitaire:not(:defined){${SIZE}}${club?.leaderboard ? BOARD_SIZE : ''}</style>`,
    tag('golf-solitaire', { ...attributes, style: styleOf(look) }, content),
    club?.leaderboard && tag('golf-leaderboard', { for: attributes.id, src: club.server }),
    club?.progress && tag('golf-sync', { for: attributes.id, src: `${club.server}progress` }),
  ];
  return { code: lines.filter(Boolean).join('\n'), files };
}

export function frameAddress(settings: Settings, page: string): string {
  const query = new URLSearchParams(flatten(settings)).toString();
  return `${page}${query && '?'}${query}`;
}

function iframe(settings: Settings, folder: string): Snippet {
  const page = framePage(settings.attributes.lang);
  const code = tag('iframe', {
    id: 'golf',
    src: frameAddress(settings, folder + fileName(page)),
    title: titleOf(settings.attributes),
    allow: 'clipboard-write; web-share; fullscreen',
    style: `${SIZE};border:0`,
  });
  return { code, files: [page] };
}

function wordpress(settings: Settings): Snippet {
  const { leaderboard, guests, progress } = settings.club ?? {};
  const written = writeAttributes(
    { ...flatten(settings), leaderboard, guests, progress },
    escapeShortcode,
  );
  return { code: `[golf_solitaire${written}]`, files: ['golf-solitaire-wordpress.zip'] };
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Without the kept attributes that are for another format. */
export function forFormat(settings: Settings, format?: Format): Settings {
  const names = [...ATTRIBUTES, ...(format ? EXTRAS[format] : [])];
  const taken = Object.entries(settings.attributes).filter(([name]) => names.includes(name));
  return { ...settings, attributes: Object.fromEntries(taken) };
}

/** `folder` is where the files will be: empty, or an address that ends in a slash. */
export const writeSnippet = (format: Format, settings: Settings, folder: string): Snippet =>
  ({ html, iframe, wordpress })[format](forFormat(settings, format), folder);
