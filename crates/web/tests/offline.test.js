// The service worker: offline, installing, and new versions. Every test's site is in a subfolder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import { UNDER_WAY } from "./support/games.js";
import { prepare } from "./support/visit.js";

/**
 * A browser that has been to the page once.
 * @param {import("node:test").TestContext} t
 */
async function afterOneVisit(t) {
  const prepared = await prepare(t, { ...DESKTOP, serviceWorkers: "allow" });
  await prepared.person.open();
  await prepared.person.page.waitForFunction(() => navigator.serviceWorker.controller);
  return prepared;
}

/**
 * Makes the host's site another version, which can be told by its description.
 * @param {Map<string, Buffer<ArrayBuffer>>} files
 * @param {string} version
 */
function publish(files, version) {
  const old = String(files.get("index.html")).match(/start\.js\?(\w+)/)?.[1] ?? "";
  for (const name of ["index.html", "start.js", "service-worker.js"]) {
    files.set(name, Buffer.from(String(files.get(name)).replaceAll(old, version)));
  }
}

test("after one visit, a link opens and the AI plays with no host", async (t) => {
  const { person, host, newTab } = await afterOneVisit(t);
  await person.page.close();
  host.stop();
  const later = await newTab();
  await later.open(`index.html?from=friend${UNDER_WAY}`);
  await later.play("64");
  await later.page.locator(".moves button").nth(38).waitFor();
});

test("the page can be installed", async (t) => {
  const { person, context, host } = await afterOneVisit(t);
  const session = await context.newCDPSession(person.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, host.url);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const causes = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    causes.filter((cause) => cause !== "in-incognito"),
    [],
  );
});

test("a new version is taken at once, or offered to someone who is playing", async (t) => {
  const { person, host } = await afterOneVisit(t);
  const script = (/** @type {string} */ version) =>
    person.page.locator(`script[src="start.js?${version}"]`).waitFor({ state: "attached" });
  publish(host.files, "version2");
  await person.page.reload({ waitUntil: "commit" });
  await script("version2");

  await person.start();
  await person.play("44");
  publish(host.files, "version3");
  await person.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await person.sees(person.notice, "a new version");
  await person.press("page-reload");
  await script("version3");
  await person.status.waitFor();
  assert.deepEqual(await person.moves(), ["44"]);
  assert.equal((await person.page.evaluate(() => caches.keys())).length, 1);
});
