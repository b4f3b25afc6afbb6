// The service worker: offline, installing, and new versions. Every test's site is in a subfolder.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import { until } from "./support/engines.js";
import { UNDER_WAY, ultimate } from "./support/games.js";
import { KEPT_FILES, PAGE_CODE } from "./support/host.js";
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
 * Makes the host's site another version.
 * @param {Map<string, Buffer<ArrayBuffer>>} files
 * @param {string} version
 */
function publish(files, version) {
  const old = String(files.get("index.html")).match(/start\.js\?(\w+)/)?.[1] ?? "";
  const hash = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
  const changes = [[old, version]];
  for (const name of ["site.js", "index.html", "start.js", "service-worker.js"]) {
    const before = String(files.get(name));
    const after = changes.reduce((text, [from, to]) => text.replaceAll(from, to), before);
    files.set(name, Buffer.from(after));
    changes.push([hash(before), hash(after)]);
  }
}

/**
 * How many files the service worker keeps, in its oldest version.
 * @param {import("./support/person.js").Person} person
 */
function kept(person) {
  return person.page.evaluate(async () => {
    return (await (await caches.open((await caches.keys())[0])).keys()).length;
  });
}

test("after leaving with no move, the AI plays with no host", async (t) => {
  const { person, host, newTab } = await afterOneVisit(t);
  await person.page.close();
  await until("the rest", async () => host.sent().some(({ name }) => name.startsWith("networks")));
  host.stop();
  const later = await newTab();
  await later.open(ultimate(["44"], "rules=original&oplayer=easy"));
  await later.page.locator(".moves button").nth(1).waitFor();
});

test("after one move, a link to other rules opens and the AI plays with no host", async (t) => {
  const { person, host, newTab } = await afterOneVisit(t);
  await person.open(ultimate([], "rules=original"));
  await person.play("44");
  await until("every file", async () => (await kept(person)) === KEPT_FILES);
  await person.page.close();
  host.stop();
  const later = await newTab();
  await later.open(`index.html?from=friend${UNDER_WAY}`);
  await later.play("64");
  await later.page.locator(".moves button").nth(38).waitFor();
});

test("a table of openings comes only when it is needed, and stays through an update", async (t) => {
  const { person, host, newTab } = await afterOneVisit(t);
  const tables = () => host.sent().flatMap(({ name }) => name.match(/^openings.*/) ?? []);
  await person.open(ultimate([]));
  await person.play("44");
  await until("every file", async () => (await kept(person)) === KEPT_FILES);
  await person.keys("e");
  await person.page.locator(".line button").first().waitFor();
  assert.deepEqual(tables(), []);
  await person.press("analysis-shows/openings");
  await person.control("openings/40").waitFor();

  publish(host.files, "version2");
  await person.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await person.sees(person.notice, "a new version");
  assert.deepEqual(tables(), ["openings/standard.txt", "openings/standard.txt"]);
  await person.page.close();
  host.stop();
  const later = await newTab();
  await later.open(ultimate(["44"]));
  await later.keys("e");
  await later.press("openings/40");
  assert.deepEqual(await later.moves(), ["44", "40"]);
});

for (const name of [PAGE_CODE, "index.html", "networks/standard.bin"]) {
  test(`a version whose ${name} is still being uploaded is not taken`, async (t) => {
    const { person, host, context } = await afterOneVisit(t);
    context.removeAllListeners("console");
    const script = person.page.locator('script[src="start.js?version2"]');
    publish(host.files, "version2");
    const whole = host.files.get(name) ?? Buffer.alloc(0);
    host.files.set(name, whole.subarray(0, 1000));
    const state = await person.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const { installing } = registration;
      await new Promise((resolve) => installing?.addEventListener("statechange", resolve));
      return installing?.state;
    });
    assert.equal(state, "redundant");
    await person.reload();
    assert.equal(await script.count(), 0);

    host.files.set(name, whole);
    await until("the new version", async () => {
      await person.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      return script.count();
    });
  });
}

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
  await person.page.locator(".page").waitFor();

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
