// Runs Python code under Pyodide, with some of this computer's folders mounted.
import { pathToFileURL } from "node:url";

const { runtime, mounts, env, code } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env });
for (const [inside, folder] of Object.entries(mounts)) pyodide.mountNodeFS(inside, folder);
try {
  const last = pyodide.runPython(code);
  process.exitCode = typeof last === "number" ? last : 0;
} catch (error) {
  console.error(String(error)); // Node itself would print all of Pyodide's one line
  process.exitCode = 1;
}
