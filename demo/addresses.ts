/** People often paste the address of a file that they have uploaded instead of its folder's. */
const OUR_FILE = /\/(golf-solitaire(\.classic)?\.js|embed\.html)$/;
const OTHER_FILE = /\.[a-z][a-z\d]{1,4}$/i;

/** What goes before a file's name in a snippet. Undefined if the text names no folder. */
export function readFolder(text: string): string | undefined {
  const address = text.trim().replace(OUR_FILE, '/');
  if (!address) return '';
  // "example.com/golf" would pass as a path, and a file's name cannot follow a query.
  if (!/^(https?:\/\/[^/]|\/)/i.test(address) || /[?#\\]/.test(address)) return undefined;
  try {
    // Parsing also turns the host and the path into ASCII.
    const { origin, host, pathname, username } = new URL(address, 'https://example.com');
    if (username || OTHER_FILE.test(pathname)) return undefined;
    const site = address.startsWith('//') ? `//${host}` : address.startsWith('/') ? '' : origin;
    return site + pathname.replace(/\/?$/, '/');
  } catch {
    return undefined;
  }
}
