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
import { readChallenge } from '../../../src/engine.js';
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

/** What a chat app shows for a link to the page, which may be a player's challenge. */
function previewTitle(title: string, url: string): string {
  const challenge = readChallenge(url);
  if (!challenge) return title;
  const { name, strokes, helped } = challenge;
  return `${name ?? 'A friend'} scored ${strokes} on ${title}${helped ? ', with help' : ''}. Can you beat it?`;
}

/** It is also an example of the three tags. */
async function gamePage(club: Club, url: string): Promise<string> {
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
<meta property="og:title" content="${previewTitle(title, url)}">
<meta property="og:description" content="A hole of Golf Solitaire each day, with the same cards for everyone.">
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
    context.html(await gamePage(club, context.req.url)),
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
