// The site's service worker. `bestguess site` writes site.js above it.
/// <reference lib="webworker" />
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";
import { SHARED } from "../device";
import { packCache } from "./description";

declare const self: ServiceWorkerGlobalScope;

const root = self.registration.scope;
const packs = Object.values(SITE.packs).map((pack) => root + pack.file);
const DAILY = `bestguess daily ${root}`;
// The caches of a site of version 1.3.
const isLegacy = (name: string) => name.startsWith(`bestguess ${root} `) || name === `bestguess packs ${root}`;

precacheAndRoute(
  [...self.__WB_MANIFEST, ...["site.js", "credits.txt"].map((url) => ({ url, revision: SITE.revision }))],
  { ignoreURLParametersMatching: [/./] }, // messaging apps add their own to a link
);

// This is all that changes from day to day, so a daily build is no update.
registerRoute(`${root}past.pack`, new NetworkFirst({ cacheName: DAILY, networkTimeoutSeconds: 2 }));

// packs.ts fills this cache.
registerRoute(
  ({ url }) => url.href.startsWith(`${root}engine/`),
  async ({ request }) => (await caches.match(request, { cacheName: packCache(root) })) ?? fetch(request),
);

// A picture that another app shares with this one waits in a cache for the page.
registerRoute(
  `${root}share`,
  async ({ request }) => {
    const picture = (await request.formData()).get("picture");
    await (await caches.open(SHARED)).put("share", new Response(picture));
    return Response.redirect(`${root}#/review?shared=1`, 303);
  },
  "POST",
);

/** A version is ready only with a successor to each pack in use, so that what worked offline still does. */
async function install() {
  await (await caches.open(DAILY)).add(new Request("past.pack", { cache: "no-cache" }));
  const cache = await caches.open(packCache(root));
  const kept = (await cache.keys()).map((request) => request.url);
  const name = (address: string) => address.replace(/\.\w+\.pack$/, "");
  await cache.addAll(packs.filter((address) => !kept.includes(address) && kept.map(name).includes(name(address))));
  // A page of version 1.3 never asks for the update: it expects to be given it.
  if ((await caches.keys()).some(isLegacy)) await self.skipWaiting();
}

async function dropEarlierVersions() {
  for (const name of (await caches.keys()).filter(isLegacy)) await caches.delete(name);
  const cache = await caches.open(packCache(root));
  for (const { url } of await cache.keys()) if (!packs.includes(url)) await cache.delete(url);
}

/** Another tab may be in the middle of a game, and still needs the files of its own version. */
async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(root)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
clientsClaim();
