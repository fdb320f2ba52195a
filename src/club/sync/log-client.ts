// The three requests to the address of the progress. See docs/reference/club-protocol.md.
import type { Bookmark } from '../../golf-solitaire.js';
import type { Connection } from '../connection.js';
import type { Erasure, LogPage, LogReceipt } from '../protocol.js';

/** A place in one reader's log. */
export type Place = Bookmark & { profile: string };

type Line = Pick<Connection, 'ask' | 'src'>;

/** The page after a place. If another reader is signed in, it is the first page of theirs. */
export function readPage({ ask, src }: Line, place?: Place): Promise<LogPage> {
  // The address may have a query of its own, and may be relative.
  const { profile = '', era, cursor } = place ?? {};
  const query = new URLSearchParams({ profile, era: `${era}`, after: `${cursor}` });
  const url = place ? `${src}${src.includes('?') ? '&' : '?'}${query}` : src;
  return ask({ url, expects: { profile: 'string', era: 'number', entries: 'object' } });
}

export const addEntry = (
  { ask, src }: Line,
  { profile, era, cursor }: Place,
  data: string,
  replaces: string[],
): Promise<LogReceipt> =>
  ask({
    url: src,
    body: { profile, era, after: cursor, data, replaces },
    expects: { id: 'string', cursor: 'number' },
  });

export const eraseLog = ({ ask, src }: Line, profile: string, era: number): Promise<Erasure> =>
  ask({ url: src, body: { profile, era, erase: true }, expects: { erasedAt: 'number' } });
