// localStorage has no locks, so no two tabs ever write to one key. Each write is a new entry under
// a key of its own, and an entry is removed only after one that holds all of its facts is written.
import { finish } from '../../solver/task.js';
import type { Journal } from '../journal/facts.js';
import { randomId } from '../setup/setup.js';
import { FORMAT_1 } from './format-1.js';
import { checkedJournal, documentOf, FORMAT_VERSION, trustedJournal } from './format-2.js';
import type { Bookmark, Document } from './format-2.js';
import { Salvage } from './schema.js';

export type KeyValueStore = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

const PREFIX = 'golf-solitaire:journal:';

export interface Entry {
  key: string;
  journal: Journal;
  /** In characters. */
  size: number;
  /** Only if the site's server has all of its facts. */
  bookmark?: Bookmark;
  /** The first release's keys are read as entries, and replaced at the first write. */
  isFormat1?: boolean;
  isNewer?: boolean;
  /** The stored text, if some of it was unsound. */
  damaged?: string;
}

type Contents = Pick<Entry, 'journal' | 'bookmark'>;

/** Takes UTF-8 four bytes at a time, since all that is stored is summed as the page loads. */
function checksum(text: string): string {
  const bytes = new TextEncoder().encode(`${text}   `);
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let bits = bytes.length;
  for (let at = 0, { length } = words; at < length; at++) {
    bits = Math.imul(bits ^ (bits >>> 15) ^ words[at], 0x01000193);
  }
  return (bits >>> 0).toString(36);
}

export function entryKeys(storage: KeyValueStore): string[] {
  const keys: string[] = [];
  for (let index = 0, { length } = storage; index < length; index++) {
    const key = storage.key(index);
    const isJournal = key?.startsWith(PREFIX) && !key.includes(':damaged:');
    if (key && (isJournal || FORMAT_1.has(key))) keys.push(key);
  }
  return keys;
}

function readFormat2(salvage: Salvage, key: string, text: string): Contents {
  // A key holds the checksum of its text. While that matches, nothing needs playing through.
  const isIntact = !salvage.isDamaged && key.startsWith(`${PREFIX}${checksum(text)}-`);
  if (!isIntact) return { journal: finish(checkedJournal(salvage)) };
  const document = salvage.fields as unknown as Document;
  return { journal: trustedJournal(document), bookmark: document.bookmark };
}

export function readEntry(storage: KeyValueStore, key: string): Entry | undefined {
  const text = storage.getItem(key);
  if (text === null) return undefined;
  const readFormat1 = FORMAT_1.get(key);
  const salvage = new Salvage(text, readFormat1 ? 1 : FORMAT_VERSION);
  const contents = readFormat1
    ? { journal: readFormat1(salvage) }
    : readFormat2(salvage, key, text);
  const { isNewer, isDamaged } = salvage;
  const damaged = isDamaged && !isNewer ? text : undefined;
  return { ...contents, key, size: text.length, isFormat1: !!readFormat1, isNewer, damaged };
}

/** All that is stored. Entries never change, so those that are known are not read again. */
export const readEntries = (storage: KeyValueStore, known: Entry[]): Entry[] =>
  entryKeys(storage).flatMap(
    (key) => known.find((entry) => entry.key === key) ?? readEntry(storage, key) ?? [],
  );

/** Throws if there is no room. */
export function writeEntry(storage: KeyValueStore, journal: Journal, bookmark?: Bookmark): Entry {
  const text = JSON.stringify({ ...documentOf(journal, true), bookmark });
  const key = `${PREFIX}${checksum(text)}-${randomId()}`;
  storage.setItem(key, text);
  return { key, journal, bookmark, size: text.length };
}

/** Keeps a damaged value where it can still be recovered by hand. */
export function setAside(storage: KeyValueStore, { key, damaged }: Entry): void {
  for (let copy = 1; damaged !== undefined; copy++) {
    const found = storage.getItem(`${key}:damaged:${copy}`);
    if (found === null) storage.setItem(`${key}:damaged:${copy}`, damaged);
    if (found === null || found === damaged) return;
  }
}
