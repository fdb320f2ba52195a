/** A `Storage` over a plain object. `changed` hears of each write, with null for a removal. */
export function storageOver(items, changed = () => {}) {
  return {
    /** In characters. */
    quota: Infinity,
    get length() {
      return Object.keys(items).length;
    },
    key: (index) => Object.keys(items)[index] ?? null,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (this.quota < Infinity && sizeOf({ ...items, [key]: value }) > this.quota) {
        throw new DOMException('Full.', 'QuotaExceededError');
      }
      items[key] = value;
      changed(key, value);
    },
    removeItem(key) {
      delete items[key];
      changed(key, null);
    },
  };
}

export const sizeOf = (items) =>
  Object.entries(items).reduce((size, [key, value]) => size + key.length + value.length, 0);

function put(items, key, value) {
  if (value === null) delete items[key];
  else items[key] = value;
}

/**
 * Storage as a browser's processes have it: each has a copy, and hears late, though in order, of
 * what the others write. Returns a function that gives one more tab its copy.
 */
export function laggingStorage(items) {
  const inboxes = [];
  return () => {
    const [copy, inbox] = [{ ...items }, []];
    inboxes.push(inbox);
    const storage = storageOver(copy, (key, value) => {
      put(items, key, value);
      for (const other of inboxes) if (other !== inbox) other.push([key, value]);
    });
    storage.hear = (count = Infinity) => {
      for (const [key, value] of inbox.splice(0, count)) put(copy, key, value);
    };
    return storage;
  };
}
