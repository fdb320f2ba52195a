import { FORMAT_VERSION, parseDocument, salvage, type Parsed, type Schema } from './schema.js';

export interface KeyValueStore {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export type StorageTrouble = 'storageBlocked' | 'storageDamaged' | 'storageNewer';

export interface StorageAccess {
  /** May throw. Undefined means that the page has turned storage off. */
  open(): KeyValueStore | undefined;
  report(trouble: StorageTrouble): void;
}

/**
 * One versioned JSON value under one key. Every change starts from what is stored at that moment,
 * so tabs do not undo each other's work. If storage fails, the value lives on in memory.
 */
export class StoredDocument<Data extends object> {
  readonly #key: string;
  readonly #schema: Schema<Data>;
  readonly #access: StorageAccess;
  #parsed: Parsed<Data>;
  /** The stored text that `#parsed` came from, so that unchanged text is not checked again. */
  #text: string | null = null;
  #inMemory = false;

  constructor(name: string, schema: Schema<Data>, access: StorageAccess) {
    this.#key = `golf-solitaire:${name}`;
    this.#schema = schema;
    this.#access = access;
    this.#parsed = this.#sound();
  }

  read(): Data {
    this.#withStore((store) => {
      const text = store.getItem(this.#key);
      if (text === this.#text) return;
      this.#text = text;
      this.#parsed = text === null ? this.#sound() : parseDocument(this.#schema, text);
      if (this.#parsed.newer) this.#retreat('storageNewer');
      else if (this.#parsed.damaged) this.#access.report('storageDamaged');
    });
    return this.#parsed.data;
  }

  update(change: (data: Data) => Data): void {
    const data = change(this.read());
    const damagedText = this.#parsed.damaged ? this.#text : null;
    this.#parsed = this.#sound(data);
    this.#withStore((store) => {
      if (damagedText !== null) this.#setAside(store, damagedText);
      const text = JSON.stringify({ version: FORMAT_VERSION, ...data });
      store.setItem(this.#key, text);
      this.#text = text;
    });
  }

  #sound(data = salvage(this.#schema, undefined).data): Parsed<Data> {
    return { data, damaged: false, newer: false };
  }

  #setAside(store: KeyValueStore, text: string): void {
    let copy = 1;
    while (store.getItem(`${this.#key}:damaged:${copy}`) !== null) copy++;
    store.setItem(`${this.#key}:damaged:${copy}`, text);
  }

  #withStore(use: (store: KeyValueStore) => void): void {
    try {
      const store = this.#inMemory ? undefined : this.#access.open();
      if (store) use(store);
    } catch {
      this.#retreat('storageBlocked');
    }
  }

  #retreat(trouble: StorageTrouble): void {
    this.#inMemory = true;
    this.#access.report(trouble);
  }
}
