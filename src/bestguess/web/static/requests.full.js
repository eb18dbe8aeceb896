// @ts-check
// What `bestguess site --full` writes as requests.js: the small worker answers until the engine can.
import { asking, isReady, start } from "./engine/client.js";
import { Refusal } from "./refusal.js";
import { confirmed } from "./sheets.js";
import { recall, remember } from "./state.js";
import { estimate } from "./worker/client.js";

export const hasEngine = true;
export const inBrowser = true;

const thrifty = Boolean(/** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData);
const allowed = () => !thrifty || Boolean(recall("engine").agreed);
const exactly = asking(thrifty);
/** @type {Promise<boolean> | null} */
let question = null;

async function askFirst() {
  const size = document.getElementById("engine")?.dataset.megabytes;
  question ??= confirmed(`Your browser is saving data. This needs a download of ${size} MB.`, "Download", "Not now");
  const agreed = await question;
  question = null;
  if (!agreed) throw new Refusal("this needs the engine, which has not been downloaded", true);
  remember("engine", { version: "1", agreed: "1" });
}

/** @param {string} route @param {{words?: string, boards?: number, strategy?: string}} body */
const canEstimate = (route, { words, boards = 1, strategy }) =>
  /wordle\/(suggest|hint|check)$/.test(route) && words === "nyt" && boards === 1 && !strategy;

/** @type {typeof import("./requests.js").post} */
export async function post(route, body, signal, onProgress) {
  if (!isReady() && canEstimate(route, body)) return estimate(route, body, signal, onProgress);
  if (!allowed()) await askFirst();
  if (/journal\/(add|import)$/.test(route)) navigator.storage?.persist?.();
  return exactly(route, body, signal, onProgress);
}

// The first advice goes first. On a later visit there is nothing to download, and so no reason to wait.
if (allowed()) setTimeout(() => start(thrifty), navigator.serviceWorker?.controller ? 0 : 700);
