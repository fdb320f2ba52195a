import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { PLAYER_HEADER } from '../club/protocol.js';

/** Who is asking. Neither an account's name nor a browser's key is kept, only its hash. */
export interface Visitor {
  profile?: string;
  player?: string;
}

/** What Apache puts in a header for a variable that is not set. */
const UNSET = '(null)';

function hashOf(request: IncomingMessage, header?: string): string | undefined {
  const value = header && request.headers[header.toLowerCase()]?.toString();
  if (!value || value === UNSET) return undefined;
  return createHash('sha256').update(value).digest('hex').slice(0, 32);
}

export const visitorOf = (request: IncomingMessage, userHeader?: string): Visitor => ({
  profile: hashOf(request, userHeader),
  player: hashOf(request, PLAYER_HEADER),
});

/** Only the site's proxy can reach the server, and the last address is the one that it added. */
export const addressOf = ({ headers }: IncomingMessage): string =>
  headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() ?? '';
