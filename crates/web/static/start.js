// Loads the WebAssembly and starts it, and tells the person what it cannot: that it has failed, or
// that there is a newer one.

/** @type {Record<string, Record<string, string>>} The messages, by language and id. */
const WORDS = JSON.parse(`{{words}}`);

/**
 * A message in the page's language, with `value` as its variable.
 * @param {string} id
 */
function say(id, value = "") {
  // A browser that translates the page sets a language of its own.
  return (WORDS[document.documentElement.lang] ?? WORDS.en)[id].replace("{}", () => value);
}

/** The language of the page until the app has set it, which also knows the person's choice. */
function browserLanguage() {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const offered = (/** @type {string} */ wanted) =>
    Object.keys(WORDS).filter((tag) => base(tag) === base(wanted));
  return navigator.languages.flatMap(offered)[0] ?? "en";
}

/**
 * Floats a message over the page, with a button that reloads it.
 * @param {string} id
 * @param {"good" | "bad"} tone
 */
function offerReload(id, tone, cause = "") {
  const textContent = say(id, cause);
  const message = Object.assign(document.createElement("span"), { textContent });
  const button = Object.assign(document.createElement("button"), {
    className: "button primary",
    textContent: say("page-reload"),
    onclick: () => location.reload(),
  });
  button.dataset.id = "page-reload";
  const later = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: say("page-later"),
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

/** @type {(isAtRisk: boolean) => void} */
let reportRisk = () => {};
let hasAsked = false;

/** Once the person has made something, the browser is asked to keep it, and all of the site. */
async function onKeep() {
  if (!isTouched || hasAsked) return;
  hasAsked = true;
  siteEngine();
  keepTheRest();
  reportRisk(!(await navigator.storage?.persist().catch(() => false)));
}

/** @param {(isAtRisk: boolean) => void} report */
async function watchRisk(report) {
  reportRisk = report;
  report(!(await navigator.storage?.persisted().catch(() => false)));
}

async function start() {
  const page = ninefoldBindings({ module_or_path: siteModule("ninefold_bg.wasm") });
  // The site's file says false, and ninefold-server answers true in its place.
  const server = download("has-server.json").then((response) => response.json());
  const texts = new Texts(onKeep);
  const [hasServer] = await Promise.all([server, page, texts.open()]);
  ninefoldBindings.start({ hasServer, texts, file: siteFile, engine: siteEngine, watchRisk });
}

async function watchForNewVersions() {
  navigator.serviceWorker.addEventListener("message", ({ data: version }) => {
    if (version === SITE_VERSION) return;
    if (isTouched) offerReload("page-new-version", "good");
    else location.reload();
  });
}

document.documentElement.lang = browserLanguage();

let isTouched = false;
for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, () => (isTouched = true), { capture: true });
}

// A double click on a control may end on the next screen, and would select the text there.
let beganOnControl = false;
document.addEventListener("mousedown", (event) => {
  const { detail, target } = event;
  if (detail === 1) beganOnControl = target instanceof Element && !!target.closest("button, a");
  else if (beganOnControl) event.preventDefault();
});

addEventListener("error", ({ message, filename }) => {
  // The scripts of a browser's extensions fail here too.
  if (/ninefold|^wasm:/.test(filename)) offerReload("page-stopped", "bad", message);
});

// A page that the browser kept frozen has missed what other tabs stored meanwhile.
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Without service workers there is nothing to watch, which `keepOffline` reports.
watchForNewVersions().catch(() => {});

start()
  .catch((error) => {
    if (location.protocol === "file:") return offerReload("page-needs-host", "bad");
    const isOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
    offerReload(isOld ? "page-too-new" : "page-not-started", "bad", error.message);
  })
  .then(keepOffline)
  .catch((error) => console.info("Ninefold will not work offline:", error));
