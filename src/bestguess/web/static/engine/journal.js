// @ts-check
// The journal's SQLite file, in the browser's storage. docs/formats.md describes the record.

/** @typedef {{version: number, revision: number, bytes: Uint8Array}} Stored */

const VERSION = 1;
const [SHELF, KEY] = ["files", "player.sqlite"];
/** @type {Stored} */
const EMPTY = { version: VERSION, revision: 0, bytes: new Uint8Array() };

/**
 * Settles once the transaction is on disk.
 * @param {IDBTransactionMode} mode @param {(stored: Stored, shelf: IDBObjectStore) => void} use
 * @returns {Promise<void>}
 */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("bestguess", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(SHELF, mode, { durability: "strict" });
      const reading = transaction.objectStore(SHELF).get(KEY);
      reading.onsuccess = () => use(reading.result ?? EMPTY, transaction.objectStore(SHELF));
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** A browser that refuses storage has an empty journal, and says so at the first write. */
export async function readJournal() {
  let found = EMPTY;
  await transact("readonly", (stored) => {
    found = stored;
  }).catch(() => null);
  if (found.version > VERSION) throw new Error("the journal is from a later version of this site: reload the page");
  return found;
}

/** False if another tab has written since `before` was read. @param {Stored} before @param {Uint8Array} bytes */
export async function writeJournal(before, bytes) {
  let ours = true;
  if (bytes.length === before.bytes.length && bytes.every((byte, at) => byte === before.bytes[at])) return ours;
  await transact("readwrite", ({ revision }, shelf) => {
    ours = revision === before.revision;
    if (ours) shelf.put({ version: VERSION, revision: revision + 1, bytes }, KEY);
  }).catch(() => {
    throw new Error("nothing was saved: this browser's storage is full or turned off");
  });
  return ours;
}
