// The journal's SQLite file, in the browser's storage. docs/formats.md describes the record.
import { type DBSchema, openDB } from "idb";

export interface Stored {
  version: number;
  revision: number;
  bytes: Uint8Array;
}

interface Schema extends DBSchema {
  files: { key: string; value: Stored };
}

const VERSION = 1;
const KEY = "player.sqlite";
const EMPTY: Stored = { version: VERSION, revision: 0, bytes: new Uint8Array() };

// Safari drops a connection that has been idle in the background, so each use has its own.
const open = () => openDB<Schema>("bestguess", 1, { upgrade: (database) => database.createObjectStore("files") });

/** A browser that refuses storage has an empty journal, and says so at the first write. */
export async function readJournal(): Promise<Stored> {
  let stored: Stored | undefined;
  try {
    const database = await open();
    stored = await database.get("files", KEY).finally(() => database.close());
  } catch {
    return EMPTY;
  }
  if (stored && stored.version > VERSION) throw new Error("the journal is from a later site: reload the page");
  return stored ?? EMPTY;
}

/** Returns false, and writes nothing, if another tab has written since `before` was read. */
export async function writeJournal(before: Stored, bytes: Uint8Array): Promise<boolean> {
  try {
    const database = await open();
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    database.close(); // it waits for the transaction
    const { revision } = (await transaction.store.get(KEY)) ?? EMPTY;
    if (revision !== before.revision) return false;
    const record = { version: VERSION, revision: revision + 1, bytes };
    await Promise.all([transaction.store.put(record, KEY), transaction.done]);
    return true;
  } catch {
    throw new Error("nothing was saved: this browser's storage is full or turned off");
  }
}
