// The library, running on Pyodide. web/standalone/worker.py is its other side.
import { unzipSync } from "fflate";
import type { PyodideAPI, PyodideConfig } from "pyodide";
import type { Progress } from "../types";
import { type Files, keepDerived, recallDerived } from "./derived";
import { type Description, STARTING } from "./description";
import type { Packs } from "./packs";
import { keepSnapshot, loadFrom, recallSnapshot } from "./snapshot";

export type Outcome = { reply: unknown } | { refusal: { text: string; code: string } };
/** Takes a report of progress, and returns whether the reply is still wanted. */
export type Report = (progress: Progress) => boolean;

export interface Setting {
  site: Description;
  /** The address of the site's folder. */
  root: string;
  /** Whether a service worker answers this page's requests. */
  controlled: boolean;
}

const JOURNAL = "player/player.sqlite";
const WORKER = "bestguess.web.standalone.worker";
const ENVIRONMENT = {
  BESTGUESS_CACHE: "/cache",
  BESTGUESS_HOME: "/player",
  PYTHONPATH: "/lib/python3.14",
  PYTHONOPTIMIZE: "2",
};

/** The size of each file that a pack has brought, by its path. */
const shipped = new Map<string, number>();

function unzip(archive: Uint8Array): Files {
  const files = unzipSync(archive);
  for (const [path, bytes] of Object.entries(files)) shipped.set(path, bytes.length);
  return files;
}

const blobAddress = (bytes: Uint8Array | string, type: string) =>
  URL.createObjectURL(new Blob([bytes as BlobPart], { type }));

function write(disk: PyodideAPI["FS"], files: Files) {
  for (const [path, bytes] of Object.entries(files)) {
    disk.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    disk.writeFile(`/${path}`, bytes, { canOwn: true });
  }
}

/** Returns a function that adds up downloaded bytes, and reports them as progress. */
function downloading(site: Description, names: readonly string[], report: Report) {
  const total = names.reduce((sum, name) => sum + site.packs[name].bytes, 0);
  let done = 0;
  return (count: number) => {
    done += count;
    report({ done, total, text: `Downloading ${(total / 1e6).toFixed(1)} MB` });
  };
}

async function compilePython({ site, controlled }: Setting, packs: Packs, onBytes: (count: number) => void) {
  const pack = site.packs.python;
  try {
    // A browser keeps the machine code of WebAssembly that comes from a service worker's cache.
    if (controlled && (await packs.isUnpacked(pack)))
      return await WebAssembly.compileStreaming(fetch(packs.address(pack)));
    return await WebAssembly.compile(await packs.open(pack, onBytes));
  } catch (error) {
    throw error instanceof WebAssembly.CompileError ? new Error("this browser is too old for it") : error;
  }
}

/**
 * Has Pyodide use WebAssembly that is already compiled. If that cannot be started, Pyodide only warns, and waits
 * for ever. This promise rejects then.
 */
function supply(module: WebAssembly.Module): Promise<never> {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/** Returns Pyodide, with the engine imported. */
async function startPyodide(setting: Setting, packs: Packs, report: Report): Promise<PyodideAPI> {
  const { site, root } = setting;
  const onBytes = downloading(site, STARTING, report);
  const version = STARTING.map((name) => site.packs[name].file).join(" ");
  const [wasm, runtime, engine, past, derived, snapshot] = await Promise.all([
    compilePython(setting, packs, onBytes),
    packs.open(site.packs.runtime, onBytes).then(unzip),
    packs.open(site.packs.engine, onBytes).then(unzip),
    packs.past().then(unzip),
    recallDerived(site.packs.engine.file),
    recallSnapshot(version),
  ]);
  report({ done: 0, total: 0, text: "Starting the engine" });
  const { "pyodide.mjs": loader, "pyodide.asm.mjs": glue, ...modules } = runtime;
  const [{ loadPyodide: load }, { default: createModule }] = await Promise.all(
    [loader, glue].map((script) => import(/* @vite-ignore */ blobAddress(script, "text/javascript"))),
  );
  const failure = supply(wasm);
  const extensions = Object.keys(modules).flatMap((path) => (path.endsWith(".so") ? [`/${path}`] : []));
  // Pyodide insists on fetching its WebAssembly and its library, though it has been given both.
  const emptyZip = blobAddress(`PK\x05\x06${"\0".repeat(18)}`, "application/zip");
  const config: PyodideConfig = {
    indexURL: `${emptyZip}#/`, // Pyodide adds a file's name to this, which after "#" is ignored
    packageBaseUrl: root,
    stdLibURL: emptyZip,
    lockFileContents: { info: site.lock, packages: {} },
    env: ENVIRONMENT,
    fsInit: async (disk) => write(disk, { ...modules, ...engine, ...past, ...derived }),
  };
  const loading = loadFrom(snapshot, { load, createModule, extensions }, config);
  const pyodide = await Promise.race([loading, failure]);
  if (!snapshot) {
    report({ done: 0, total: 0, text: "Setting up the engine, which happens once" });
    // Imports make little garbage, and `start` turns the collector on again.
    pyodide.runPython(`import gc; gc.disable(); import ${WORKER}`);
    keepSnapshot(version, pyodide);
  }
  return pyodide;
}

export async function startPython(setting: Setting, packs: Packs, onProgress: Report) {
  const { site } = setting;
  const pyodide = await startPyodide(setting, packs, onProgress);
  const worker = pyodide.pyimport(WORKER);
  onProgress({ done: 0, total: 0, text: "Reading the words" });
  worker.start();

  return {
    /** Runs an operation on a copy of the journal, and returns that copy as the operation left it. */
    async run(route: string, body: object, journal: Uint8Array, report: Report): Promise<[Outcome, Uint8Array]> {
      const progress = (done: number, total: number, text: string) => report({ done, total, text });
      const began = Date.now();
      for (;;) {
        write(pyodide.FS, { [JOURNAL]: journal.slice() });
        const outcome: Outcome | { load: string[] } = JSON.parse(worker.answer(route, JSON.stringify(body), progress));
        if (!("load" in outcome)) {
          keepDerived(site.packs.engine.file, pyodide.FS, shipped, began);
          return [outcome, pyodide.FS.readFile(`/${JOURNAL}`)];
        }
        const onBytes = downloading(site, outcome.load, report);
        for (const name of outcome.load) {
          write(pyodide.FS, unzip(await packs.open(site.packs[name], onBytes)));
          worker.loaded(name);
        }
      }
    },
    /** The size of Python's memory, which never shrinks. */
    // @ts-expect-error: the module is not in Pyodide's types
    memory: (): number => pyodide._module.HEAP8.length,
  };
}
