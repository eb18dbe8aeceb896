// @ts-check
// The page's hold on the engine's worker: starting it, queueing for it, and ending it to cancel.
import { Refusal } from "../refusal.js";
import { recall } from "../state.js";

/** @typedef {import("../requests.js").Report} Report */
/**
 * @typedef {{route: string, body: object, resolve: (reply: never) => void, reject: (why: Refusal) => void,
 *   onProgress?: (report: Report | null) => void}} Job
 */

// A worker hears nothing while it works. Starting again costs about as much as waiting this long.
const PATIENCE_MS = 1500;
const SLOW_MS = 400;

/** @type {Worker | null} */
let worker = null;
/** @type {Job | undefined} */
let running;
/** @type {Job[]} */
let waiting = [];
let ready = false;

export const isReady = () => ready;

/** @param {string} text */
function tell(text) {
  const line = document.getElementById("engine");
  if (line) line.textContent = text;
}

function stop() {
  worker?.terminate();
  [worker, running, ready] = [null, undefined, false];
}

/** @param {string} why */
function fail(why) {
  const jobs = [running ?? [], waiting].flat();
  stop();
  waiting = [];
  tell(`The engine could not start (${why}), so advice is by estimate.`);
  for (const job of jobs) job.reject(new Refusal(`the engine could not start: ${why}`, true));
}

function next() {
  if (!ready || running) return;
  running = waiting.shift();
  if (running) worker?.postMessage({ route: running.route, body: running.body });
}

/** @param {boolean} thrifty Whether to fetch only what is used. */
export function start(thrifty) {
  if (worker) return;
  worker = new Worker(new URL("main.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => fail(event.message ?? "its script did not load");
  worker.onmessage = ({ data: { report, outcome, failure, stocked, ...rest } }) => {
    if (failure) return fail(failure);
    if (stocked) return tell("Ready to play offline.");
    if (report) {
      if (!ready) tell(`${report[2]}${report[1] ? `: ${Math.round((100 * report[0]) / report[1])}%` : ""}.`);
      for (const job of ready ? [running] : waiting) job?.onProgress?.(report);
      return;
    }
    if (rest.ready) {
      ready = true;
      tell("The engine is ready.");
      const { version, ...answers } = recall("answers");
      if (version) waiting.unshift({ route: "/page/journal/adopt", body: { answers }, resolve() {}, reject() {} });
      if (!thrifty) worker?.postMessage({});
    } else if ("reply" in outcome) running?.resolve(/** @type {never} */ (outcome.reply));
    else running?.reject(new Refusal(outcome.refusal.text, Boolean(outcome.passing), outcome.refusal.code));
    running = undefined;
    next();
  };
}

/** @param {boolean} thrifty @returns {typeof import("../requests.js").post} */
export const asking = (thrifty) => (route, body, signal, onProgress) => {
  let slow = false;
  const timer = setTimeout(() => {
    slow = true;
    onProgress?.(null);
  }, SLOW_MS);
  return new Promise((resolve, reject) => {
    /** @type {Job} */
    const job = { route, body, resolve, reject, onProgress: (report) => slow && onProgress?.(report) };
    const giveUp = () => {
      if (running !== job) return;
      stop();
      start(thrifty);
    };
    signal?.addEventListener("abort", () => {
      waiting = waiting.filter((other) => other !== job);
      setTimeout(giveUp, PATIENCE_MS);
      reject(new Refusal("cancelled", true));
    });
    waiting.push(job);
    start(thrifty);
    next();
  }).finally(() => clearTimeout(timer));
};
