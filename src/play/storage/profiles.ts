import { fingerprint } from '../journal/facts.js';
import type { KeyValueStore } from './entries.js';

const OURS = 'golf-solitaire:';

/**
 * Storage as one profile sees it: our usual keys, kept under a prefix of its own. The name is
 * hashed twice over, since two readers with one hash would share their records.
 */
export function storageOf(storage: KeyValueStore, profile?: string): KeyValueStore {
  if (profile === undefined) return storage;
  // As JSON, so that half a surrogate pair stays distinct in UTF-8.
  const name = JSON.stringify(profile);
  const prefix = `${OURS}profile:${fingerprint(name)}${fingerprint(`${name.length}${name}`)}:`;
  const inner = (key: string): string => key.replace(OURS, prefix);
  return {
    get length() {
      return storage.length;
    },
    key(index) {
      const key = storage.key(index);
      return key?.startsWith(prefix) ? key.replace(prefix, OURS) : null;
    },
    getItem: (key) => storage.getItem(inner(key)),
    setItem: (key, value) => storage.setItem(inner(key), value),
    removeItem: (key) => storage.removeItem(inner(key)),
  };
}
