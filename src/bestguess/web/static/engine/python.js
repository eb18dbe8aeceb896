// @ts-check
// The library, running on Pyodide. web/standalone/worker.py is its other side.
import { filesOf, index } from "./packs.js";

/** @typedef {import("./packs.js").Progress} Progress */
/** @typedef {{reply?: unknown, refusal?: import("../replies.js").Notice, fetch?: string}} Outcome */
/**
 * @typedef {{mkdirTree: (path: string) => void, writeFile: (path: string, data: Uint8Array, how?: object) => void,
 *   readFile: (path: string) => Uint8Array}} Disk
 */

const JOURNAL = "/player/player.sqlite";
const ENVIRONMENT = {
  BESTGUESS_CACHE: "/cache",
  BESTGUESS_HOME: "/player",
  PYTHONPATH: "/lib/python3.14",
  PYTHONOPTIMIZE: "2",
};
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** The size of Python's memory, which never shrinks. */
export let heapBytes = () => 0;

/** @param {Disk} disk @param {Map<string, Uint8Array>} files */
function write(disk, files) {
  for (const [path, data] of files) {
    if (!path.startsWith("/")) continue;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, data, { canOwn: true });
  }
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files @param {object} lock */
async function load(files, lock) {
  const address = (/** @type {string} */ name, /** @type {string} */ type) =>
    URL.createObjectURL(new Blob([files.get(name) ?? EMPTY_ZIP], { type }));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(name, "text/javascript"))),
  );
  // Pyodide takes no bytes for its WebAssembly, only a folder: after "#", the name that it adds is ignored.
  const wasm = address("pyodide.asm.wasm", "application/wasm");
  const pyodide = await loadPyodide({
    indexURL: `${wasm}#/`,
    packageBaseUrl: import.meta.url,
    stdLibURL: address("", "application/zip"),
    lockFileContents: lock,
    createPyodideModule,
    env: ENVIRONMENT,
    fsInit: (/** @type {Disk} */ disk) => write(disk, files),
  });
  URL.revokeObjectURL(wasm);
  files.clear();
  return pyodide;
}

/** @param {Progress} progress */
export async function startPython(progress) {
  const { lock, packs } = await index;
  const { engine, ...absent } = packs;
  const files = await filesOf(engine, progress);
  progress(0, 0, "Starting the engine");
  const pyodide = await load(files, lock);
  heapBytes = () => pyodide._module.HEAP8.length;
  const worker = pyodide.pyimport("bestguess.web.standalone.worker");
  const announce = () => {
    const paths = Object.entries(absent).flatMap(([name, { members }]) => members.map(([path]) => [path, name]));
    worker.await_files(JSON.stringify(Object.fromEntries(paths)));
  };
  announce();
  worker.start();

  /**
   * Works on a copy of the journal, and returns that as the request left it.
   * @param {string} route @param {object} body @param {Uint8Array} journal @param {Progress} report
   * @returns {Promise<[Outcome, Uint8Array]>}
   */
  return async (route, body, journal, report) => {
    for (;;) {
      write(pyodide.FS, new Map([[JOURNAL, journal.slice()]]));
      /** @type {Outcome} */
      const outcome = JSON.parse(worker.answer(route, JSON.stringify(body), report));
      if (!outcome.fetch) return [outcome, pyodide.FS.readFile(JOURNAL)];
      write(pyodide.FS, await filesOf(absent[outcome.fetch], report));
      delete absent[outcome.fetch];
      announce();
    }
  };
}
