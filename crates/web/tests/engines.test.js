// The page in Firefox and in WebKit. Each leaves a picture of a review in target/pictures.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { firefox, until, webkit } from "./support/engines.js";
import { ultimate } from "./support/games.js";
import { KEPT_FILES, startHost } from "./support/host.js";

const PICTURES = new URL("../../../target/pictures/", import.meta.url);
/** In milliseconds. The page ignores a second click that comes sooner. */
const DOUBLE_CLICK = 520;
const OPEN_SQUARE = ".page:not(:has(.thinking)) button.square:not([aria-disabled])";

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays a game, reloads and goes offline`, async (t) => {
    const [host, browser] = await Promise.all([startHost(), launch(t)]);
    t.after(host.stop);
    const count = (/** @type {string} */ selector) =>
      browser.run(`return document.querySelectorAll('${selector}').length`);
    const sees = (/** @type {string} */ selector) => until(selector, () => count(selector));
    const click = async (/** @type {string} */ selector) => {
      await Promise.all([sees(selector), pause(DOUBLE_CLICK)]);
      await browser.click(selector);
    };
    const moves = () => count(".moves button");
    /** Makes a move, and waits for the AI's unless the game is over. */
    const play = async () => {
      await sees(OPEN_SQUARE);
      const before = await moves();
      await click(OPEN_SQUARE);
      await until("a reply", async () => (await moves()) === before + 2 || (await isOver()));
    };
    const isOver = () => count('[data-id="rematch"]');
    const reload = async () => {
      const before = await moves();
      await browser.run("document.body.replaceChildren(); location.reload()");
      await sees(".status");
      assert.equal(await moves(), before);
    };

    await browser.go(host.url + ultimate(["44", "40"], "rules=original&oplayer=easy"));
    await play();
    await until("the service worker", () =>
      browser.run("return !!navigator.serviceWorker.controller"),
    );
    await reload();
    await play();
    const kept = `return caches.keys().then(([name]) => caches.open(name)).then((it) => it.keys())
      .then((keys) => keys.length)`;
    await until("the whole site", async () => (await browser.run(kept)) === KEPT_FILES);

    host.stop();
    await reload();
    while (!(await isOver())) await play();
    await click('[data-id="review"]');
    await click('[data-id="all-moves"]');
    await sees(".graph");
    mkdirSync(PICTURES, { recursive: true });
    writeFileSync(
      new URL(`review-${launch.name}.png`, PICTURES),
      await browser.picture(),
      "base64",
    );

    // Other rules need another network, and the first game now has to come from IndexedDB.
    await browser.go(host.url + ultimate(["00", "04"], "rules=codingame&oplayer=easy"));
    await until("the other game", async () => (await moves()) === 2);
    await play();
    const games = "return Object.keys(localStorage).filter((key) => key.includes('games/')).length";
    await until("the shelving", async () => (await browser.run(games)) === 1);
    await reload();
    assert.equal(await count(".notice.bad"), 0);
    await browser.go(`${host.url}#games`);
    await until("both games", async () => (await count(".entry")) === 2);
  });
}
