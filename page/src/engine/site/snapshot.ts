// Starting Python and importing the engine take seconds. So the memory that they leave is kept, and later
// visits start from it. Pyodide calls its snapshots experimental: check this file when its version changes.
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";

const CACHE = "bestguess memory";

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

/** The part of Emscripten's module that is used here. */
interface Emscripten {
  loadDynamicLibrary(path: string, flags: { global: boolean; nodelete: boolean }, scope: object): void;
  growMemory(bytes: number): void;
}

export interface Runtime {
  load: typeof loadPyodide;
  createModule: CreateModule;
  /** The paths of the extension modules that the engine imports. */
  extensions: string[];
}

/** Memory holds only for the code that made it, and Pyodide lays it out by what the browser can do. */
const address = (version: string) =>
  `${import.meta.url}?${new URLSearchParams({ version, browser: navigator.userAgent })}`;

// Plain HTTP has no caches, and a full disk keeps nothing. That costs only time, so no failure is reported.
export async function recallSnapshot(version: string): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await caches.match(address(version), { cacheName: CACHE });
    return await kept?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export const forgetSnapshot = async () => self.caches?.delete(CACHE).catch(() => {});

/** Call this after the imports, and before any kernel runs: a snapshot lacks code that was loaded later. */
export async function keepSnapshot(version: string, pyodide: PyodideAPI): Promise<void> {
  const memory = new Response(pyodide.makeMemorySnapshot() as BodyInit);
  await forgetSnapshot();
  try {
    await (await caches.open(CACHE)).put(address(version), memory);
  } catch {}
}

/** Starts Pyodide from a snapshot or, with none, so that it can make one. */
export function loadFrom(snapshot: ArrayBuffer | undefined, runtime: Runtime, config: PyodideConfig) {
  // A snapshot holds addresses within the extensions. Loaded before Python starts, they lie there every time.
  function onRuntimeInitialized(this: Emscripten) {
    for (const path of runtime.extensions) this.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
    if (snapshot) this.growMemory(snapshot.byteLength);
  }
  return runtime.load({
    ...config,
    createPyodideModule: (settings) => runtime.createModule(Object.assign(settings, { onRuntimeInitialized })),
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}
