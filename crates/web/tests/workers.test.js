// Searches that are cancelled, and workers and downloads that fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import { ultimate } from "./support/games.js";
import { PAGE_CODE } from "./support/host.js";
import { prepare } from "./support/visit.js";

for (const shares of [false, true]) {
  test(`a search gives way to the next, ${shares ? "in its" : "in a new"} worker`, async (t) => {
    const { person } = await prepare(t, { ...DESKTOP, serviceWorkers: shares ? "allow" : "block" });
    await person.open(ultimate(["44"]));
    if (shares) {
      await person.page.waitForFunction(() => navigator.serviceWorker.controller);
      await person.reload();
    }
    assert.equal(await person.page.evaluate(() => crossOriginIsolated), shares);
    const workers = [];
    person.page.on("worker", (worker) => workers.push(worker));
    await person.keys("a");
    await person.sees(person.square("40"), "%");
    await person.play("40");
    await person.sees(person.square("01"), "%");
    if (shares) assert.equal(workers.length, 1);
  });
}

test("a failed worker is reported and restarted", async (t) => {
  const { person, context } = await prepare(t);
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let isFirst = true;
    // The first request is spoiled, at which the worker panics.
    Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
      const spoil = typeof message === "string" && isFirst;
      isFirst &&= !spoil;
      postMessage.call(this, spoil ? "spoiled" : message);
    };
  });
  context.removeAllListeners("weberror");
  await person.open(ultimate(["44"], "rules=original&oplayer=easy"));
  await person.sees(person.notice, /engine failed: .*the page sends requests.*started again/);
  await person.page.locator(".moves button").nth(1).waitFor();
  assert.equal(await person.control("page-reload").count(), 0);
});

test("a page that cannot start says why", async (t) => {
  const { person, host, context } = await prepare(t);
  context.removeAllListeners("console");
  host.files.delete(PAGE_CODE);
  await person.page.goto(host.url);
  await person.sees(person.notice, /cannot start: ninefold_bg\.wasm.* is missing/);
});

test("a page that is opened as a file asks for a host", async (t) => {
  const { person, context } = await prepare(t);
  context.removeAllListeners("console").removeAllListeners("request");
  await person.page.goto(String(new URL("../../../target/site/index.html", import.meta.url)));
  await person.sees(person.notice, /cannot start from a file/);
});

test("a network that cannot be downloaded is reported, and asked for again", async (t) => {
  const { person, host, context } = await prepare(t);
  context.removeAllListeners("console");
  const network = host.files.get("networks/standard.bin") ?? Buffer.alloc(0);
  host.files.set("networks/standard.bin", network.subarray(1));
  await person.open(ultimate(["44"], "rules=standard&oplayer=easy"));
  await person.sees(person.notice, /could not be downloaded.* The game is paused/);
  host.files.set("networks/standard.bin", network);
  await person.press("try-again");
  await person.page.locator(".moves button").nth(1).waitFor();
});
