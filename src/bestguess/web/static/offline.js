// @ts-check
// The static site's service worker. `bestguess site` writes BUILD above these lines.

/** @typedef {Event & {request: Request, waitUntil: (p: Promise<unknown>) => void, respondWith: (p: Promise<Response>) => void}} Duty */
/**
 * @type {{BUILD: {name: string, files: Record<string, string>, packs: string[]}, registration: {scope: string},
 *   skipWaiting: () => Promise<void>, clients: {claim: () => Promise<void>},
 *   addEventListener: (name: string, handle: (event: Duty) => void) => void}}
 */
const service = /** @type {never} */ (self);
const { scope } = service.registration;
const family = `bestguess ${scope} `; // other folders of the host share its caches
const cacheName = family + service.BUILD.name;
const shelfName = `bestguess packs ${scope}`; // which engine/packs.js fills
const packs = service.BUILD.packs.map((file) => scope + file);

/** A build takes over only when all its files are here, with a successor to each pack in use. */
async function keepFiles() {
  const files = Object.entries(service.BUILD.files);
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map(([file, integrity]) => new Request(file, { cache: "reload", integrity })));
  if (packs.length) {
    const shelf = await caches.open(shelfName);
    const kept = (await shelf.keys()).map(({ url }) => url);
    const stem = (/** @type {string} */ url) => url.replace(/\.\w+\.pack$/, "");
    await shelf.addAll(packs.filter((url) => !kept.includes(url) && kept.map(stem).includes(stem(url))));
  }
  await service.skipWaiting();
}

async function dropEarlierBuilds() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  if (await caches.has(shelfName)) {
    const shelf = await caches.open(shelfName);
    for (const { url } of await shelf.keys()) if (!packs.includes(url)) await shelf.delete(url);
  }
  await service.clients.claim();
}

/** A picture that was shared with the app waits in a cache for the page. @param {Request} request */
async function receive(request) {
  const picture = (await request.formData()).get("picture");
  await (await caches.open("bestguess shared")).put(`${scope}share`, new Response(picture));
  return Response.redirect(`${scope}#/review?shared=1`, 303);
}

/** @param {Request} request */
async function answer(request) {
  if (request.method === "POST" && request.url === `${scope}share`) return receive(request);
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(keepFiles()));
service.addEventListener("activate", (event) => event.waitUntil(dropEarlierBuilds()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
