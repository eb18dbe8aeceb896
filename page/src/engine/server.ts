// The engine of `bestguess serve`, reached over HTTP.
import { signal } from "@preact/signals";
import { type AskOptions, type Body, type Engine, Refusal, type Reply, type Route } from "./types";

const POLL_MS = 300;

/** Reports a job's progress until the function that it returns is called. */
function follow(job: string, onProgress: AskOptions["onProgress"]): () => void {
  if (!onProgress) return () => {};
  let following = true;
  const timer = setInterval(async () => {
    const report: [number, number, string] | null = await fetch(`/progress/${job}`)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (following && report) onProgress({ done: report[0], total: report[1], text: report[2] });
  }, POLL_MS);
  return () => {
    following = false;
    clearInterval(timer);
  };
}

async function ask<R extends Route>(route: R, body: Body<R>, options: AskOptions = {}): Promise<Reply<R>> {
  const job = Math.random().toString(36).slice(2); // plain HTTP has no crypto.randomUUID
  const headers = { "Content-Type": "application/json", "X-Job": job, "X-Page": "1" };
  const stopFollowing = follow(job, options.onProgress);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal: options.signal,
    });
    if (response.status === 500) throw new Refusal("the server failed: its terminal says why", { passing: true });
    const reply = await response.json();
    if (response.ok) return reply;
    if (reply.refusal) throw new Refusal(reply.refusal.text, { code: reply.refusal.code });
    throw new Refusal(reply.detail, { code: reply.code, passing: response.status > 500 });
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof Refusal) throw error;
    throw new Refusal("the server did not answer: check that bestguess serve is still running", { passing: true });
  } finally {
    stopFollowing();
  }
}

export function serverEngine(): Engine {
  return {
    ask,
    offers: () => true,
    status: signal({ state: "ready" }),
    start() {},
    inBrowser: false,
    languages: null,
    update: signal(null),
  };
}
