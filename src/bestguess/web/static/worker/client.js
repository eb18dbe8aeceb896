// @ts-check
// The page's hold on the small worker, and on the service worker.
import { Refusal } from "../refusal.js";
import { recall } from "../state.js";

function start() {
  const started = new Worker(new URL("main.js", import.meta.url), { type: "module" });
  started.addEventListener("error", () => {
    worker = null;
  });
  return started;
}

/** Started at once, so that it loads beside the page. @type {Worker | null} */
let worker = start();

/** @type {typeof import("../requests.js").post} */
export function estimate(route, body, _signal, onProgress) {
  const { version, ...finished } = recall("answers");
  const { port1, port2 } = new MessageChannel();
  const timer = setTimeout(() => onProgress?.(null), 400);
  worker ??= start();
  worker.postMessage({ route, body, finished }, [port2]);
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal("the word list did not load: check your connection", true));
    worker?.addEventListener("error", fail);
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      worker?.removeEventListener("error", fail);
      if ("reply" in data) resolve({ ...data.reply, estimated: true });
      else reject(new Refusal(data.refusal, false));
    };
  });
}

// The copy for offline use waits, so as not to slow the first advice. The address holds the game,
// so a reload into a rebuilt site loses nothing.
let controlled = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = true;
});
setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => null), 1000);
