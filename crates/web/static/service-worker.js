// Keeps one whole version of the site, and answers from it. A new version has another text here,
// which is how the browser comes to install it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
// Another folder of the same site may hold another copy.
const PREFIX = `ninefold ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const API = `${worker.registration.scope}api/`;
// How many milliseconds a poor network may delay the start.
const PATIENCE = 1500;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(`${file}?${VERSION}`, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(VERSION);
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  if (!kept) return fetch(request);
  // A server may have taken the place of a static host at this address, or the other way round.
  if (address.endsWith("/has-server.json")) {
    const fresh = await fetch(request, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => kept);
    return fresh.ok ? fresh : kept;
  }
  // These let the page share memory with its workers, which is how it stops a search. A static
  // host does not send them.
  const headers = new Headers(kept.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(kept.body, { headers });
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(API)) event.respondWith(answer(event.request));
});
