// @ts-check
// Fetching the engine's packs, which web/standalone/packs.py describes. Each is kept for offline use.

/** @typedef {{file: string, bytes: number, english: boolean, members: [string, number][]}} Pack */
/** @typedef {(done: number, total: number, status: string) => void} Progress */

const ROOT = new URL("../../", import.meta.url);

/** @type {Promise<{lock: object, packs: Record<string, Pack>}>} */
export const index = fetch(new URL("engine.json", ROOT)).then((response) => response.json());

/** Plain HTTP has no caches, and a full disk keeps nothing. The engine runs all the same. */
const shelf = Promise.resolve(self.caches?.open(`bestguess packs ${ROOT}`)).catch(() => undefined);

/** @param {Pack} pack @param {Progress} progress */
export async function fetched(pack, progress) {
  const address = new URL(pack.file, ROOT);
  const kept = await (await shelf)?.match(address);
  if (kept) return kept.blob();
  const response = await fetch(address).catch(() => null);
  if (response?.status === 404) throw new Error("the site has been updated: reload the page");
  const reader = response?.ok ? response.body?.getReader() : undefined;
  /** @type {BlobPart[]} */
  const parts = [];
  let done = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    parts.push(read.value);
    done += read.value.length;
    progress(done, pack.bytes, `Downloading ${(pack.bytes / 1e6).toFixed(1)} MB`);
  }
  if (done !== pack.bytes) throw new Error("a part of it did not arrive: check your connection");
  const blob = new Blob(parts);
  await (await shelf)?.put(address, new Response(blob)).catch(() => null);
  return blob;
}

/** @param {Pack} pack @param {Progress} progress @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} */
export async function filesOf(pack, progress) {
  const stream = (await fetched(pack, progress)).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = 0;
  return new Map(
    pack.members.map(([path, size]) => {
      end += size;
      return [path, bytes.slice(end - size, end)];
    }),
  );
}
