import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Board } from './board.js';
import { readJson } from './read-json.js';
import { Refusal } from './refusal.js';

interface Reply {
  status: number;
  type: string;
  body: string | Buffer;
}

/** Paths are from dist/, where this file runs. */
const FILES = new Map([
  ['/', { path: '../index.html', type: 'text/html' }],
  ['/page.css', { path: '../page.css', type: 'text/css' }],
  ['/page.js', { path: './page.js', type: 'text/javascript' }],
  ['/golf-solitaire.js', { path: import.meta.resolve('golf-solitaire'), type: 'text/javascript' }],
]);

const json = (status: number, value: unknown): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify(value),
});

const field = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

async function answer(board: Board, request: IncomingMessage): Promise<Reply> {
  const [path] = (request.url ?? '').split('?');
  const file = FILES.get(path);
  if (request.method === 'GET' && file) {
    const body = await readFile(new URL(file.path, import.meta.url));
    return { status: 200, type: file.type, body };
  }
  if (request.method === 'GET' && path === '/scores') return json(200, board.standings);
  if (request.method === 'POST' && path === '/scores') {
    const report = await readJson(request);
    return json(201, board.add(field(report, 'name'), field(field(report, 'result'), 'replay')));
  }
  throw new Refusal(404, 'There is nothing here.');
}

function explain(error: unknown): Reply {
  if (error instanceof Refusal) return json(error.status, { error: error.message });
  console.error(error);
  return json(500, { error: 'The server failed.' });
}

export const serveBoard = (board: Board): Server =>
  createServer(async (request, response) => {
    const { status, type, body } = await answer(board, request).catch(explain);
    response.writeHead(status, {
      'content-type': `${type}; charset=utf-8`,
      'content-security-policy': "default-src 'self'; img-src data:",
      'x-content-type-options': 'nosniff',
      // Otherwise Node would go on reading a body that has been refused.
      ...(status >= 400 && { connection: 'close' }),
    });
    response.end(body);
  });
