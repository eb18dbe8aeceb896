// The one way to the engine. The views import from this file alone.
import { serverEngine } from "./server";
import type { Engine } from "./types";

export { iosSide, takeSharedPicture } from "./device";
export * from "./types";

export const engine: Engine = serverEngine();
