// The one way to the engine. The views import from this file alone.
import { serverEngine } from "./server";
import { siteEngine } from "./site";
import type { Engine } from "./types";

export { iosSide, takeSharedPicture } from "./device";
export * from "./types";

// Each build holds only one of the two.
export const engine: Engine = import.meta.env.MODE === "site" ? siteEngine() : serverEngine();

// For the tests, the benchmarks and the browser's console.
Object.assign(globalThis, { engine });
