// @ts-check
// Talking to the server. Nothing here touches the page.

const POLL_MS = 400;

/** @typedef {[done: number, total: number, status: string]} Report */

/** Why there is no reply. One that is `passing` is worth another try. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} passing */
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

/** @param {unknown} error */
export const refusal = (error) => (error instanceof Refusal ? error : new Refusal(String(error), true));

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
  const headers = { "Content-Type": "application/json", "X-Job": job };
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
  if (!response.ok) throw new Refusal(reply.detail, response.status >= 500);
  return reply;
}
