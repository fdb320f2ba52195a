// Only the key's hash is stored, so neither the database nor a backup opens the desk.
import { readNote, takeTurn, writeNote, type Db } from '../database/connection.js';
import { hashOf, randomText } from '../secrets.js';

export async function newDeskKey(db: Db): Promise<string> {
  const key = randomText();
  await writeNote(db, 'desk-key', hashOf(key));
  return key;
}

export async function firstDeskKey(db: Db): Promise<string | undefined> {
  if (await readNote(db, 'desk-key')) return undefined;
  // Of two servers that start together, only one may make it.
  return takeTurn(db, async (db) =>
    (await readNote(db, 'desk-key')) ? undefined : newDeskKey(db),
  );
}

export const isDeskKey = async (db: Db, key = ''): Promise<boolean> =>
  hashOf(key) === (await readNote(db, 'desk-key'));
