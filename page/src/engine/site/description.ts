// What `bestguess site` says of the site that it wrote, in site.js.
import type { LockfileInfo } from "pyodide";

/** A part of the engine. web/standalone/packs.py describes them. */
export interface Pack {
  file: string;
  bytes: number;
}

export interface Description {
  /** A hash of the rest, and of the credits. */
  revision: string;
  routes: string[];
  languages: string[];
  packs: Record<string, Pack>;
  /** The folder of each day's first advice. */
  first: string;
  lock: LockfileInfo;
}

declare global {
  const SITE: Description;
}

/** The packs that every visit starts from. */
export const STARTING = ["python", "runtime", "engine"] as const;

/** The name of the cache that holds a site's packs. Other folders of the host share its caches. */
export const packCache = (root: string) => `bestguess engine ${root}`;
