// Getting the engine's packs. Each is downloaded once, and kept for later visits and for offline use.
import { XzReadableStream } from "xz-decompress";
import { type Pack, packCache } from "./description";

// A pack is kept as it came until its first use, and after that unpacked, which makes later starts quicker.
const UNPACKED = "X-Unpacked";

async function decompress(packed: Blob): Promise<ArrayBuffer> {
  try {
    return await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  } catch {
    throw new Error("a part of it arrived damaged");
  }
}

export class Packs {
  private readonly root: string;
  private readonly cache: Promise<Cache | undefined>;

  constructor(root: string) {
    this.root = root;
    // Plain HTTP has no caches, and a full disk keeps nothing. The engine runs all the same.
    this.cache = Promise.resolve(self.caches?.open(packCache(root))).catch(() => undefined);
  }

  address(pack: Pack): string {
    return this.root + pack.file;
  }

  async isUnpacked(pack: Pack): Promise<boolean> {
    return (await this.kept(pack))?.headers.has(UNPACKED) ?? false;
  }

  /** Returns a pack's contents, and reports each number of bytes that is downloaded for it. */
  async open(pack: Pack, onBytes: (count: number) => void): Promise<Uint8Array<ArrayBuffer>> {
    const kept = await this.kept(pack);
    if (kept?.headers.has(UNPACKED)) return new Uint8Array(await kept.arrayBuffer());
    const cache = await this.cache;
    const packed = kept ? await kept.blob() : await this.download(pack, onBytes);
    const bytes = await decompress(packed).catch(async (error) => {
      await cache?.delete(this.address(pack));
      throw error;
    });
    // Browsers insist on this type for WebAssembly, and nothing looks at the type of the others.
    const headers = { [UNPACKED]: "1", "Content-Type": "application/wasm" };
    await cache?.put(this.address(pack), new Response(bytes, { headers })).catch(() => {});
    return new Uint8Array(bytes);
  }

  /** Returns the latest past answers. When there is no connection, the service worker has the last ones. */
  async past(): Promise<Uint8Array> {
    const response = await fetch(`${this.root}past.pack`, { cache: "no-cache" }).catch(() => null);
    if (!response?.ok) throw new Error("the past answers did not arrive: check your connection");
    return new Uint8Array(await decompress(await response.blob()));
  }

  /** Downloads a pack for later, if there is anywhere to keep it. */
  async keep(pack: Pack): Promise<void> {
    if (!(await this.kept(pack))) await (await this.cache)?.add(this.address(pack));
  }

  private async kept(pack: Pack): Promise<Response | undefined> {
    return (await this.cache)?.match(this.address(pack));
  }

  private async download(pack: Pack, onBytes: (count: number) => void): Promise<Blob> {
    const response = await fetch(this.address(pack)).catch(() => null);
    if (response?.status === 404) throw new Error("the site has been updated: reload the page");
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response?.body?.pipeThrough(counter)).arrayBuffer().catch(() => null);
    if (bytes?.byteLength !== pack.bytes) throw new Error("a part of it did not arrive: check your connection");
    return new Blob([bytes]);
  }
}
