// @ts-check
// The full site's back end: it takes one request at a time from engine/client.js.
import { readJournal, writeJournal } from "./journal.js";
import { fetched, index } from "./packs.js";
import { startPython } from "./python.js";

/** @type {import("./packs.js").Progress} */
const progress = (...report) => postMessage({ report });
const reason = (/** @type {{message?: string}} */ error) =>
  String(error.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
const starting = startPython(progress);
starting.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ failure: reason(error) }),
);

/** @param {string} route @param {object} body */
async function answer(route, body) {
  const run = await starting;
  for (;;) {
    const before = await readJournal();
    const [outcome, journal] = await run(route, body, before.bytes, progress);
    if (!("reply" in outcome) || (await writeJournal(before, journal))) return outcome;
  }
}

/** So that every English game works offline. Other languages are kept once they are used. */
async function stockUp() {
  for (const pack of Object.values((await index).packs)) if (pack.english) await fetched(pack, () => {});
  postMessage({ stocked: true });
}

addEventListener("message", async ({ data: { route, body } }) => {
  if (!route) return stockUp().catch(() => null);
  postMessage({
    outcome: await answer(route, body).catch((error) => ({ refusal: { text: reason(error) }, passing: true })),
  });
});
