// @ts-check
// Talking to the server. Nothing here touches the page.
import { Refusal } from "./refusal.js";

const POLL_MS = 400;

/** False on the static site, where requests.site.js takes this module's place. */
export const hasEngine = Boolean(true);
/** True on both static sites. */
export const inBrowser = Boolean(false);

/** @typedef {[done: number, total: number, status: string]} Report */

/**
 * @template {keyof import("./replies.js").Routes} R
 * @param {R} route @param {object} body
 * @param {AbortSignal} [signal] @param {(report: Report | null) => void} [onProgress]
 * @returns {Promise<import("./replies.js").Routes[R]>}
 */
export async function post(route, body, signal, onProgress) {
  const job = Math.random().toString(36).slice(2); // plain HTTP has no crypto.randomUUID
  let waiting = true;
  const poll = async () => {
    onProgress?.(null);
    const report = await fetch(`/progress/${job}`, { signal })
      .then((response) => response.json())
      .catch(() => null);
    if (waiting && Array.isArray(report)) onProgress?.(/** @type {Report} */ (report));
  };
  const timer = onProgress && setInterval(poll, POLL_MS);
  const headers = { "Content-Type": "application/json", "X-Job": job, "X-Page": "1" };
  let response;
  let reply;
  try {
    response = await fetch(route, { method: "POST", headers, body: JSON.stringify(body), signal });
    reply = await response.json();
  } catch {
    throw new Refusal("the server did not answer: check that bestguess serve is still running", true);
  } finally {
    waiting = false;
    clearInterval(timer);
  }
  if (reply.refusal) throw new Refusal(reply.refusal.text, false, reply.refusal.code);
  if (!response.ok) throw new Refusal(reply.detail, response.status >= 500);
  return reply;
}
