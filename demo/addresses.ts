import { languageOfFrame } from './languages.js';

/** People often paste the address of a file that they have uploaded instead of its folder's. */
const isOurFile = (name: string): boolean =>
  /^golf-(solitaire|club|loader)(\.classic)?\.js$/.test(name) ||
  languageOfFrame(name) !== undefined;

const OTHER_FILE = /\.[a-z][a-z\d]{1,4}$/i;

interface Address {
  /** Empty for a path on the page's own site. */
  site: string;
  path: string;
  query: string;
}

function readAddress(text: string): Address | undefined {
  // "example.com/golf" would pass as a path.
  if (!/^(https?:\/\/[^/]|\/)/i.test(text) || text.includes('\\')) return undefined;
  try {
    // Parsing also turns the host and the path into ASCII.
    const { origin, host, pathname, search, username } = new URL(text, 'https://example.com');
    const site = text.startsWith('//') ? `//${host}` : text.startsWith('/') ? '' : origin;
    return username ? undefined : { site, path: pathname, query: search };
  } catch {
    return undefined;
  }
}

const unquoted = (text: string): string => text.trim().replace(/^["'‘“<](.*)["'’”>]$/, '$1');

/** What goes before a file's name in a snippet. Undefined if the text names no folder. */
export function readFolder(text: string): string | undefined {
  const typed = unquoted(text).replace(/(?<=\/)[\w.-]+$/, (name) => (isOurFile(name) ? '' : name));
  if (!typed) return '';
  // A file's name cannot follow a query.
  const address = /[?#]/.test(typed) ? undefined : readAddress(typed);
  if (!address || OTHER_FILE.test(address.path)) return undefined;
  return address.site + address.path.replace(/\/?$/, '/');
}

/** Empty for no picture, and undefined if the text names none. */
export function readPicture(text: string): string | undefined {
  const typed = unquoted(text);
  if (!typed) return '';
  const { site, path, query } = readAddress(typed) ?? { site: '', path: '/', query: '' };
  return path + query === '/' ? undefined : site + path + query;
}

/** The host that an address names, if it names one. */
export const hostOf = (address: string): string | undefined =>
  /^(?:https?:)?\/\/([^/]+)/.exec(address)?.[1];
