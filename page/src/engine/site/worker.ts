// The site's back end, in a worker. client.ts gives it one request at a time.
import { expose } from "comlink";
import type { Progress } from "../types";
import { readJournal, writeJournal } from "./journal";
import { Packs } from "./packs";
import { type Report, type Setting, startPython } from "./python";

const REPORT_MS = 100;

let packs: Packs;
let python: Awaited<ReturnType<typeof startPython>>;

/**
 * A worker hears no message while it works, and a static host cannot give it shared memory. So the page
 * cancels a request by revoking a blob's address, which the worker can test without waiting.
 */
function isLive(ticket: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function reporter(onProgress: (progress: Progress) => void, ticket?: string): Report {
  let last = performance.now();
  let text = "";
  return (progress) => {
    if (progress.text !== text || performance.now() - last > REPORT_MS) onProgress(progress);
    text = progress.text;
    if (performance.now() - last <= REPORT_MS) return true;
    last = performance.now();
    return !ticket || isLive(ticket);
  };
}

const same = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, at) => byte === b[at]);

const backEnd = {
  async start(setting: Setting, onProgress: (progress: Progress) => void) {
    packs = new Packs(setting.root);
    python = await startPython(setting, packs, reporter(onProgress));
  },

  /** `saved` says whether the journal changed. */
  async answer(route: string, body: object, ticket: string, onProgress: (progress: Progress) => void) {
    for (;;) {
      const before = await readJournal();
      const [outcome, journal] = await python.run(route, body, before.bytes, reporter(onProgress, ticket));
      const saved = !same(journal, before.bytes);
      if (!saved || (await writeJournal(before, journal))) return { outcome, saved };
    }
  },

  /** Downloads what is not yet here, so that every game in English works offline. */
  async stockUp({ packs: all, languages }: Setting["site"]) {
    const { library, ...others } = all; // a review needs the library, so that comes first
    for (const [name, pack] of Object.entries({ library, ...others })) {
      if (!languages.includes(name.split("-")[0])) await packs.keep(pack);
    }
  },
};

export type BackEnd = typeof backEnd;
expose(backEnd);
// For benchmarks/site_speed.py.
Object.assign(self, { memory: () => python.memory() });
