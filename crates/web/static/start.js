// Loads the WebAssembly and starts it, and tells the person what it cannot: that it has failed, or
// that there is a newer one.

/**
 * Floats a message over the page, with a button that reloads it.
 * @param {string} text
 * @param {"good" | "bad"} tone
 */
function offerReload(text, tone, cause = "") {
  const textContent = text.replace("{cause}", () => cause);
  const message = Object.assign(document.createElement("span"), { textContent });
  const button = Object.assign(document.createElement("button"), {
    className: "button primary",
    textContent: "{{page-reload}}",
    onclick: () => location.reload(),
  });
  button.dataset.id = "page-reload";
  const later = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: "{{page-later}}",
    onclick: () => notice.remove(),
  });
  const notice = Object.assign(document.createElement("div"), {
    className: `notice reload ${tone}`,
    role: "alert",
  });
  notice.append(message, ...(tone === "good" ? [later] : []), button);
  document.querySelector(".reload")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is missing (${response.status})`);
  return response;
}

async function start() {
  // The workers' script is kept in memory. So a worker can be replaced with no network, and matches
  // this page's WebAssembly even after a new version has been published.
  const scripts = ["ninefold.js?{{version}}", "worker.js?{{version}}"].map(async (address) =>
    (await download(address)).text(),
  );
  const engine = wasm_bindgen({ module_or_path: download("ninefold_bg.wasm?{{version}}") });
  // The site's file says false, and ninefold-server answers true in its place.
  const server = download("has-server.json?{{version}}").then((response) => response.json());
  const [parts, hasServer] = await Promise.all([Promise.all(scripts), server, engine]);
  wasm_bindgen.start(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })), hasServer);
}

/** Makes the page work offline, where the browser allows that. */
async function install() {
  await navigator.serviceWorker.register("service-worker.js");
  const registration = await navigator.serviceWorker.ready;
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

async function watchForNewVersions() {
  navigator.serviceWorker.addEventListener("message", ({ data: version }) => {
    if (version === "{{version}}") return;
    if (isTouched) offerReload("{{page-new-version}}", "good");
    else location.reload();
  });
}

let isTouched = false;
for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, () => (isTouched = true), { capture: true });
}

addEventListener("error", ({ message, filename }) => {
  // The scripts of a browser's extensions fail here too.
  if (filename.includes("ninefold")) offerReload("{{page-stopped}}", "bad", message);
});

// A page that the browser kept frozen has missed what other tabs stored meanwhile.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Without service workers there is nothing to watch, which `install` reports.
watchForNewVersions().catch(() => {});

start()
  .catch((error) => {
    const isOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    offerReload(isOld ? "{{page-too-new}}" : "{{page-not-started}}", "bad", error.message);
  })
  .then(install)
  .catch((error) => console.info("Ninefold will not work offline:", error));
