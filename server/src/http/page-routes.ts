// The game's page, the join page, the desk's page, and their scripts.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Hono, type MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { html } from 'hono/html';
import type { Club } from '../context.js';
import { changesOf, setupOn } from '../days/cards.js';
import { hasMembers } from '../players/players.js';

/** The build puts these beside the server. */
const FOLDER = join(dirname(fileURLToPath(import.meta.url)), 'public');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
};

const POLICY = "default-src 'self'; img-src data:; base-uri 'none'";

/** One try at today's deal, with no help to take by mistake. */
const DISABLED = 'retry undo hint menu archive';

const asPage = (policy: string): MiddlewareHandler =>
  every(compress(), etag(), (context, next) => {
    context.header('cache-control', 'no-cache');
    context.header('content-security-policy', policy);
    context.header('referrer-policy', 'no-referrer');
    return next();
  });

/** It is also an example of the three tags. */
async function gamePage(club: Club): Promise<string> {
  const { series, timeZone, firstDate, accounts } = club.settings;
  const setup = setupOn(club.today(), await changesOf(club));
  const attributes = Object.entries({
    series,
    'time-zone': timeZone,
    'first-date': firstDate,
    ...setup,
  })
    .filter(([, value]) => value)
    .map(([name, value]) => html` ${name}="${value}"`);
  const title = series ?? 'Golf Solitaire';
  const keepsProgress = accounts || (await hasMembers(club.db));
  // prettier-ignore
  return html`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script type="module" src="golf-solitaire.js"></script>
<script type="module" src="golf-club.js"></script>
<main>
<h1>${title}</h1>
<golf-solitaire mode="daily"${attributes} theme="auto" disable="${DISABLED}"></golf-solitaire>
${keepsProgress ? html`<golf-sync src="progress"></golf-sync>` : ''}
<golf-leaderboard src="./"></golf-leaderboard>
</main>
</html>
`;
}

export function pageRoutes(club: Club): Hono {
  const app = new Hono().get('/', asPage(POLICY), async (context) =>
    context.html(await gamePage(club)),
  );
  const unframed = asPage(`${POLICY}; frame-ancestors 'none'`);
  for (const name of readdirSync(FOLDER)) {
    app.get(`/${name.replace(/\.html$/, '')}`, unframed, async (context) => {
      context.header('content-type', `${TYPES[extname(name)] ?? 'text/plain'}; charset=utf-8`);
      return context.body(await readFile(join(FOLDER, name), 'utf8'));
    });
  }
  return app;
}
