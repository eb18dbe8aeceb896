// Starting Python and importing the engine take seconds. So the memory that they leave is kept, and later
// visits start from it. Pyodide calls its snapshots experimental: check this file when its version changes.
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { keep, recall } from "./scratch";

const NAME = "memory";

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
const madeBy = (version: string) => [version, import.meta.url, navigator.userAgent].join(" ");

export const recallSnapshot = (version: string) => recall<Uint8Array>(NAME, madeBy(version));

export const forgetSnapshot = () => keep(NAME, "", undefined);

/** Call this after the imports, and before any kernel runs: a snapshot lacks code that was loaded later. */
export const keepSnapshot = (version: string, pyodide: PyodideAPI) =>
  keep(NAME, madeBy(version), pyodide.makeMemorySnapshot());

/** Starts Pyodide from a snapshot or, with none, so that it can make one. */
export function loadFrom(snapshot: Uint8Array | undefined, runtime: Runtime, config: PyodideConfig) {
  // A snapshot holds addresses within the extensions. Loaded before Python starts, they lie there every time.
  function onRuntimeInitialized(this: Emscripten) {
    for (const path of runtime.extensions) this.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
    if (snapshot) this.growMemory(snapshot.length);
  }
  return runtime.load({
    ...config,
    createPyodideModule: (settings) => runtime.createModule(Object.assign(settings, { onRuntimeInitialized })),
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}
