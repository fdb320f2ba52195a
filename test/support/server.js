import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SCRIPT = '<script type="module" src="/dist/golf-solitaire.js"></script>';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };

/** A whole page around some markup, with the built module on it. */
export const pageOf = (body, { head = SCRIPT, html = 'lang="en"' } = {}) =>
  `<!doctype html><html ${html}><meta charset="utf-8"><title>Host</title>
  <meta name="viewport" content="width=device-width">${head}<body>${body}</body></html>`;

/** Serves a folder on loopback, and whatever is added to it with `add`. */
export async function serve(folder = ROOT) {
  const added = new Map();
  const everyAnswer = {};
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const type = { 'content-type': TYPES[extname(path)] ?? 'text/html' };
    const body = added.get(path)?.body ?? (await readFile(join(folder, path)).catch(() => null));
    const status = body !== null ? 200 : path === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { ...type, ...everyAnswer, ...added.get(path)?.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Set one here to send it with every answer. */
    headers: everyAnswer,
    /** Returns the address of what was added. */
    add(body, { path = `/page-${added.size}.html`, headers } = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
