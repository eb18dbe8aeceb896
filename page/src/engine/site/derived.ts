// What the engine works out and caches, such as par for each day of a journal, is kept from one visit to the next.
// Losing it costs only time, so no failure here is reported.
import { openDB } from "idb";
import type { PyodideAPI } from "pyodide";

export type Files = Record<string, Uint8Array>;

// Every start reads all of it, so it is kept small.
const MOST_BYTES = 1_000_000;
const LARGEST_FILE = 250_000;

const open = () => openDB("bestguess derived", 1, { upgrade: (database) => database.createObjectStore("files") });

/** Returns the files that were kept by the same `version` of the engine. */
export async function recallDerived(version: string): Promise<Files> {
  try {
    const database = await open();
    const kept = await database.get("files", "cache").finally(() => database.close());
    return kept?.version === version ? kept.files : {};
  } catch {
    return {};
  }
}

/** Keeps the newest files of the cache that differ from the packs', if any was written since the time given. */
export async function keepDerived(
  version: string,
  disk: PyodideAPI["FS"],
  shipped: Map<string, number>,
  since: number,
) {
  const entries = disk
    .readdir("/cache")
    .map((name) => ({ path: `cache/${name}`, ...disk.stat(`/cache/${name}`) }))
    .filter(({ path, mode, size }) => disk.isFile(mode) && size <= LARGEST_FILE && size !== shipped.get(path))
    .sort((a, b) => Number(b.mtime) - Number(a.mtime));
  if (!entries.some(({ mtime }) => Number(mtime) >= since)) return;
  const files: Files = {};
  let bytes = 0;
  for (const { path, size } of entries) {
    bytes += size;
    if (bytes <= MOST_BYTES) files[path] = disk.readFile(`/${path}`);
  }
  try {
    const database = await open();
    await database.put("files", { version, files }, "cache").finally(() => database.close());
  } catch {}
}
