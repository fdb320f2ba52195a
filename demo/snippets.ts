import { localeFile, type Settings } from './settings.js';

export type Format = 'html' | 'iframe' | 'wordpress';

export interface Snippet {
  code: string;
  /** The files that the code needs, by their paths on this site. */
  files: string[];
}

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replace(/["<>]/g, entity);

/** A bracket would end a shortcode, and WordPress reads a backslash in one as an escape. */
const escapeShortcode = (text: string): string => escapeHtml(text).replace(/[[\]\\']/g, entity);

const writeAttributes = (values: Record<string, string>, escape = escapeHtml): string =>
  Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

function html({ attributes, colours }: Settings, folder: string): Snippet {
  const files = ['golf-solitaire.js', localeFile(attributes.lang)].filter(
    (path) => path !== undefined,
  );
  // Downloads arrive side by side, without their folders.
  const scripts = files
    .map((path) => writeAttributes({ type: 'module', src: folder + fileName(path) }))
    .map((written) => `<script${written}></script>\n`);
  const style = Object.entries(colours)
    .map(([name, colour]) => `--golf-${name}: ${colour}`)
    .join('; ');
  const element = `<golf-solitaire${writeAttributes({ ...attributes, style })}></golf-solitaire>`;
  return { code: scripts.join('') + element, files };
}

function iframe({ attributes, colours }: Settings, folder: string): Snippet {
  const query = new URLSearchParams({ ...attributes, ...colours }).toString();
  const written = writeAttributes({
    src: `${folder}embed.html${query && '?'}${query}`,
    title: 'Golf Solitaire',
    allow: 'clipboard-write',
    style: 'width: 100%; aspect-ratio: 5 / 8; max-height: 640px; border: 0',
  });
  return { code: `<iframe${written}></iframe>`, files: ['embed.html'] };
}

const wordpress = ({ attributes, colours }: Settings): Snippet => ({
  code: `[golf_solitaire${writeAttributes({ ...attributes, ...colours }, escapeShortcode)}]`,
  files: ['golf-solitaire-wordpress.zip'],
});

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** `folder` is where the files will be: empty, or an address that ends in a slash. */
export const writeSnippet = (format: Format, settings: Settings, folder: string): Snippet =>
  ({ html, iframe, wordpress })[format](settings, folder);
