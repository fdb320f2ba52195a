// Trades the lasting secret in a private link for a ticket that works once, so that the secret never
// reaches the address bar or the analytics of the page that has the game.
import { JOIN_PARAMETER } from '../../src/club/protocol.js';

const DEAD_LINK = 'This link no longer works. Ask your organiser for a new one.';
const NO_ANSWER = 'The club could not be reached. Reload this page to try again.';

/** Resolves to what the reader must be told, if they cannot go on. */
async function join(): Promise<string | void> {
  // A chat or a mail program may add a full stop, or a query, to the end of a link.
  const link = /[\da-f]{32}/.exec(location.hash.toLowerCase())?.[0] ?? '';
  const response = await fetch('join', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ link }),
  });
  if (!response.ok) return response.status === 410 ? DEAD_LINK : NO_ANSWER;
  const { ticket, page } = (await response.json()) as { ticket: string; page: string };
  location.replace(`${page}#${JOIN_PARAMETER}=${ticket}`);
}

addEventListener('hashchange', () => location.reload());

const trouble = await join().catch(() => NO_ANSWER);
if (trouble) document.querySelector('p')?.replaceChildren(trouble);
