// The engine of `bestguess site`, which runs in this browser.
import type { AskOptions, Body, Engine, Reply, Route } from "../types";
import { Client } from "./client";
import { mayBeStored, storedReply } from "./first";
import { watchForUpdates } from "./updates";

// On a first visit, the download would hold up the first advice. It waits for that, but no longer than this.
const HEAD_START_MS = 500;

export function siteEngine(): Engine {
  const root = new URL(".", location.href).href;
  const site = SITE;
  const client = new Client(site, root);
  const startUnasked = () => {
    if (client.status.peek().state === "loading") client.start();
  };
  if (navigator.serviceWorker?.controller) startUnasked();
  else setTimeout(startUnasked, HEAD_START_MS);

  async function ask<R extends Route>(route: R, body: Body<R>, options: AskOptions = {}): Promise<Reply<R>> {
    if (mayBeStored(route, body as object)) {
      const stored = await storedReply(root + site.first, route, body as object).catch(() => null);
      options.signal?.throwIfAborted();
      if (stored) return stored as Reply<R>;
    }
    startUnasked();
    return (await client.ask(route, body, options)) as Reply<R>;
  }

  return {
    ask,
    offers: (route) => site.routes.includes(route),
    status: client.status,
    start: () => client.start(),
    inBrowser: true,
    languages: site.languages,
    update: watchForUpdates(root),
  };
}
