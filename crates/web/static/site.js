// The site's files: downloading them, and keeping them for when there is no network.
// biome-ignore-all lint/correctness/noUnusedVariables: start.js uses the functions.

const SITE_VERSION = "{{version}}";
/** @type {Record<string, string>} The hash of each file that is downloaded from here. */
const HASHES = JSON.parse(`{{hashes}}`);
/** @type {Promise<unknown>[]} */
const keeping = [];
/** @type {Map<string, Promise<any>>} */
const remembered = new Map();

/**
 * A file of this version. It fails if the host has another or only a part, as during an upload.
 * @param {string} name
 */
async function download(name) {
  const address = `${name}?${SITE_VERSION}`;
  const options = /** @type {const} */ ({ cache: "no-cache", integrity: HASHES[name] });
  const response = await fetch(address, options).catch(() => {});
  if (!response?.ok) throw new Error(say("page-file-missing", name));
  // On a first visit it goes where the service worker will look, which need not download it again.
  if (navigator.serviceWorker?.controller === null) {
    const copy = response.clone();
    const opened = caches.open(`ninefold ${new URL(".", location.href)} ${SITE_VERSION}`);
    keeping.push(opened.then((cache) => cache.put(address, copy)).catch(() => {}));
  }
  return response;
}

/**
 * What `load` gives, once it has succeeded, and nothing while it fails.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T | undefined>}
 */
function remember(name, load) {
  const loaded = remembered.get(name) ?? load().catch(() => void remembered.delete(name));
  remembered.set(name, loaded);
  return loaded;
}

/** @param {string} name */
function siteFile(name) {
  return remember(name, async () => new Uint8Array(await (await download(name)).arrayBuffer()));
}

/** @type {Promise<unknown> | undefined} */
let unpackerReady;

/**
 * Compiles a WebAssembly file. The site has it packed, unless it was built for development.
 * @param {string} name
 */
async function siteModule(name) {
  const read = async (/** @type {string} */ name) => (await download(name)).arrayBuffer();
  if (name in HASHES) return WebAssembly.compile(await read(name));
  unpackerReady ??= unpackerBindings({ module_or_path: siteModule("unpacker_bg.wasm") });
  const [packed] = await Promise.all([read(`${name}.lzma`), unpackerReady]);
  const code = unpackerBindings.unpack(new Uint8Array(packed));
  if (!code) throw new Error(say("page-file-missing", name));
  return WebAssembly.compile(code);
}

/** It stays in memory, so a worker can be replaced with no network, and in this page's version. */
function siteEngine() {
  return remember("engine", async () => {
    const scripts = ["engine.js", "worker.js"].map(async (name) => (await download(name)).text());
    const [module, ...parts] = await Promise.all([siteModule("engine_bg.wasm"), ...scripts]);
    return { module, script: URL.createObjectURL(new Blob(parts, { type: "text/javascript" })) };
  });
}

/** Makes the page work offline, where the browser allows that, and looks for a new version. */
async function keepOffline() {
  await Promise.all(keeping);
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const update = async () => {
    await registration.update().catch(() => {});
    // Chromium may leave a version waiting that was installed while a page was loading.
    registration.waiting?.postMessage("take over");
  };
  if (registration.active) update();
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", update);
  // Someone who leaves before their first move can still play offline. A tab that is closing has
  // no time to wait for a promise.
  const leave = () => registration.active?.postMessage("keep the rest");
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  window.addEventListener("pagehide", leave);
}

/** Has the service worker download the engine, its networks, the puzzles and the languages. */
async function keepTheRest() {
  (await navigator.serviceWorker?.ready)?.active?.postMessage("keep the rest");
}
