import { Hono, type Context } from 'hono';
import { cors } from 'hono/cors';
import { Rejection, REJECTION_STATUSES } from '../../../src/club/protocol.js';
import type { Club } from '../context.js';
import { deskRoutes } from './desk-routes.js';
import { TooFast } from './limits.js';
import { pageRoutes } from './page-routes.js';
import { protocolRoutes } from './protocol-routes.js';
import type { AppEnv } from './requests.js';

const PREFLIGHT_SECONDS = 7200;

/** Only the last part of the path is read, so a proxy may pass on its prefix or strip it. */
const getPath = ({ url }: Request): string => `/${new URL(url).pathname.split('/').at(-1)}`;

function explain(error: Error, context: Context): Response {
  if (error instanceof TooFast) context.header('retry-after', `${error.seconds}`);
  if (error instanceof Rejection) {
    const { message, code, details } = error;
    return context.json({ error: message, code, ...details }, REJECTION_STATUSES[code]);
  }
  console.error(error);
  return context.json({ error: 'The server failed.', code: 'failed' }, 500);
}

export function clubApp(club: Club): Hono<AppEnv> {
  const app = new Hono<AppEnv>({ getPath });
  app.use((context, next) => {
    // Most answers are one reader's, and of one moment.
    context.header('cache-control', 'no-store');
    context.header('x-content-type-options', 'nosniff');
    return next();
  });
  const { origins } = club.settings;
  if (origins.length) {
    const allowOrigins = cors({
      origin: origins,
      allowMethods: ['GET', 'POST'],
      exposeHeaders: ['retry-after'],
      maxAge: PREFLIGHT_SECONDS,
    });
    for (const path of ['/scores', '/progress', '/:script{.+\\.js}']) app.use(path, allowOrigins);
  }
  return app
    .route('/', protocolRoutes(club))
    .route('/', deskRoutes(club))
    .route('/', pageRoutes(club))
    .notFound((context) => explain(new Rejection('route', 'There is nothing here.'), context))
    .onError(explain);
}
