// @ts-check
// The static site's service worker. `bestguess site` writes BUILD above these lines.

/** @typedef {Event & {request: Request, waitUntil: (p: Promise<unknown>) => void, respondWith: (p: Promise<Response>) => void}} Duty */
/**
 * @type {{BUILD: {name: string, files: string[]}, registration: {scope: string}, skipWaiting: () => Promise<void>,
 *   clients: {claim: () => Promise<void>}, addEventListener: (name: string, handle: (event: Duty) => void) => void}}
 */
const service = /** @type {never} */ (self);
const family = `bestguess ${service.registration.scope} `; // other folders of the host share its caches
const cacheName = family + service.BUILD.name;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(service.BUILD.files.map((file) => new Request(file, { cache: "reload" })));
  await service.skipWaiting();
}

async function dropEarlierBuilds() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(keepFiles()));
service.addEventListener("activate", (event) => event.waitUntil(dropEarlierBuilds()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
