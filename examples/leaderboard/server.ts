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

const PAGE_SCRIPTS = [
  'page.js',
  'ask.js',
  'dates.js',
  'refusal.js',
  'entry-form.js',
  'scorecards.js',
  'table.js',
];

/** Paths are from dist/, where this file runs. */
const FILES = new Map<string, { path: string; type: string }>([
  ['/', { path: '../index.html', type: 'text/html' }],
  ['/page.css', { path: '../page.css', type: 'text/css' }],
  ...PAGE_SCRIPTS.map((name) => [`/${name}`, { path: name, type: 'text/javascript' }] as const),
  ['/golf-solitaire.js', { path: import.meta.resolve('golf-solitaire'), type: 'text/javascript' }],
]);

const json = (status: number, value: unknown): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify(value),
});

const field = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

function enter(board: Board, report: unknown): Reply {
  const result = field(report, 'result');
  // Only the page's word, but it stops an honest page from posting a second attempt.
  if ((field(result, 'attempt') ?? 1) !== 1) throw new Refusal(422, 'Only a first attempt counts.');
  const { receipt, isNew } = board.add(field(report, 'name'), field(result, 'replay'));
  return json(isNew ? 201 : 200, receipt);
}

async function answer(board: Board, request: IncomingMessage): Promise<Reply> {
  const [path, query] = (request.url ?? '').split('?');
  const file = FILES.get(path);
  if (request.method === 'GET' && file) {
    const body = await readFile(new URL(file.path, import.meta.url));
    return { status: 200, type: file.type, body };
  }
  if (request.method === 'GET' && path === '/club') return json(200, board.club);
  if (request.method === 'GET' && path === '/scores') {
    return json(200, board.standings(new URLSearchParams(query).get('date') ?? undefined));
  }
  if (request.method === 'POST' && path === '/scores') return enter(board, await readJson(request));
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
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
      // Otherwise Node would go on reading a body that has been refused.
      ...(status >= 400 && { connection: 'close' }),
    });
    response.end(body);
  });
