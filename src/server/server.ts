import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Rejection, REJECTION_STATUSES } from '../club/protocol.js';
import type { Club } from './club.js';
import { TooFast } from './rate-limit.js';
import { json, ROUTES, type Reply } from './routes.js';
import { visitorOf } from './visitor.js';

async function answer(club: Club, request: IncomingMessage): Promise<Reply> {
  const [path, ...query] = (request.url ?? '').split('?');
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const route = ROUTES.get(`${method} ${path.split('/').at(-1)}`);
  if (!route) throw new Rejection('route', 'There is nothing here.');
  const visitor = visitorOf(request, club.settings.userHeader);
  return route({ club, request, visitor, query: new URLSearchParams(query.join('?')) });
}

function explain(error: unknown, response: ServerResponse): Reply {
  if (error instanceof TooFast) response.setHeader('retry-after', error.seconds);
  if (error instanceof Rejection) {
    return json({ error: error.message, code: error.code }, REJECTION_STATUSES[error.code]);
  }
  console.error(error);
  return json({ error: 'The server failed.', code: 'failed' }, 500);
}

function send(response: ServerResponse, { status = 200, type, body }: Reply): void {
  response.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'content-security-policy': "default-src 'self'; img-src data:",
    // An answer is one reader's, and of one moment.
    'cache-control': type === 'application/json' ? 'no-store' : 'max-age=60',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

export const serveClub = (club: Club): Server =>
  createServer((request, response) => {
    void answer(club, request)
      .catch((error) => explain(error, response))
      .then((reply) => send(response, reply));
  });
