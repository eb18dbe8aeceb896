// Each day's first advice, which web/standalone/first.py stores so that it need not wait for the engine.
import { readJournal } from "./journal";

interface Day {
  complete: boolean;
  replies: { route: string; body: object; reply: unknown }[];
}

type Body = { puzzle?: unknown; rows?: unknown[] };

const canonical = (body: object) => JSON.stringify(body, Object.keys(body).sort());

/** Returns whether a request is of the kind that may be stored: advice before any row, on a given day. */
export function mayBeStored(route: string, { puzzle, rows }: Body): boolean {
  return route === "/api/v1/wordle/suggest" && !rows?.length && /^\d{4}-\d\d-\d\d$/.test(String(puzzle));
}

/** Returns the stored reply to this very request, or null if there is none that the engine would give too. */
export async function storedReply(folder: string, route: string, body: Body): Promise<unknown> {
  // Where the engine is already on the device, it answers sooner than a poor connection does.
  const signal = navigator.serviceWorker?.controller ? AbortSignal.timeout(1500) : null;
  const response = await fetch(`${folder}${body.puzzle}.json`, { cache: "no-cache", signal });
  if (!response.ok) return null;
  const day: Day = await response.json();
  // The journal may know answers that the site lacks, and the engine would take them into account.
  if (!day.complete && (await readJournal()).revision > 0) return null;
  const found = day.replies.find((stored) => stored.route === route && canonical(stored.body) === canonical(body));
  return found?.reply ?? null;
}
