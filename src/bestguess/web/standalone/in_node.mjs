// Runs Python code under Pyodide, with some of this computer's folders in their own places.
import { pathToFileURL } from "node:url";

const { runtime, folders, env, code } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env });
for (const folder of folders) pyodide.mountNodeFS(folder, folder);
try {
  process.exitCode = pyodide.runPython(code) ?? 0;
} catch (error) {
  console.error(String(error)); // Node itself would print all of Pyodide's one line
  process.exitCode = 1;
}
