// Keeps one version of the site, and answers from it. A new version has another text here, which is
// how the browser comes to install it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{{version}}";
/** @type {Record<string, string>} The hash of each file. One that may differ by host has none. */
const FILES = JSON.parse(`{{hashes}}`);
/** The files that a first visit does without, until the first move. */
const LATER = "{{later}}".split(" ");
/** The files that only those download who use them: the tables of openings. */
const ON_DEMAND = Object.keys(FILES).filter((name) => name.startsWith("openings/"));
const { scope } = worker.registration;
// Another folder of the same site may hold another copy.
const CACHES = `ninefold ${scope} `;
const CACHE = CACHES + VERSION;
// How many milliseconds a poor network may delay the start.
const PATIENCE = 1500;

/** @type {Map<string, Promise<void>>} The downloads that are under way. */
const saving = new Map();

/**
 * A file of this version. It fails if the host has another or only a part, as during an upload.
 * @param {string} name
 */
async function keep(name) {
  const cache = await caches.open(CACHE);
  const address = `${name === "index.html" ? "./" : name}?${VERSION}`;
  const kept = await cache.match(address);
  if (kept) return kept;
  const request = new Request(address, { cache: "no-cache", integrity: FILES[name] });
  if (!saving.has(name)) saving.set(name, cache.add(request));
  await saving.get(name)?.finally(() => saving.delete(name));
  return cache.match(address);
}

/** A version takes the place of another only when it is whole. */
async function install() {
  const isUpdate = worker.registration.active !== null;
  const names = Object.keys(FILES).filter((name) => isUpdate || !LATER.includes(name));
  const isWanted = async (/** @type {string} */ name) =>
    !ON_DEMAND.includes(name) || (await caches.match(name, { ignoreSearch: true }));
  await Promise.all(names.map(async (name) => (await isWanted(name)) && keep(name)));
  await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(VERSION);
}

/** One file at a time, which leaves the line to what the page asks for. */
async function keepTheRest() {
  for (const name of LATER) {
    if (!ON_DEMAND.includes(name)) await keep(name).catch(() => {});
  }
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  const kept = await keep(name).catch(() => {});
  if (!kept) return fetch(request);
  // A server may have taken the place of a static host at this address, or the other way round.
  if (name === "has-server.json") {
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else event.waitUntil(keepTheRest());
});
worker.addEventListener("fetch", (event) => {
  const name = event.request.url.replace(/[?#].*/, "").replace(scope, "") || "index.html";
  if (Object.hasOwn(FILES, name)) event.respondWith(answer(name, event.request));
});
