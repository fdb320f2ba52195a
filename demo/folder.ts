/** What goes before a file's name in a snippet. Undefined if the text names no folder. */
export function readFolder(text: string): string | undefined {
  const address = text.trim();
  if (!address) return '';
  // "example.com/golf" would pass as a path, and a file's name cannot follow a query.
  if (!/^(https?:\/\/[^/]|\/)/i.test(address) || /[?#]/.test(address)) return undefined;
  // People often paste the address of an uploaded file instead of its folder's.
  const folder = address.replace(/\/(golf-solitaire\.js|embed\.html)?$/, '');
  return `${folder.replaceAll(' ', '%20')}/`;
}
