// Measures the site's size, and how soon the page answers while `max` thinks.

import { gzipSync } from "node:zlib";
import { launch, PHONE } from "./support/browser.js";
import { ultimate } from "./support/games.js";
import { startHost } from "./support/host.js";
import { Person } from "./support/person.js";

const ROUNDS = 20;

/**
 * Presses a button once `max` has thought for a while. Returns the milliseconds until the frame
 * that shows the result has been drawn.
 * @param {Person} person
 * @param {string} name
 */
async function respond(person, name) {
  await person.page.locator(".thinking").waitFor();
  await person.page.waitForTimeout(200);
  return person.button(name).evaluate(async (/** @type {HTMLElement} */ button) => {
    if (!document.querySelector(".thinking")) throw new Error("max has already moved");
    const start = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector(".thinking"));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(0));
  console.log(`${name}: median ${sorted[ROUNDS / 2]} ms, longest ${sorted.at(-1)} ms`);
}

const [browser, host] = await Promise.all([launch(), startHost()]);
try {
  let total = 0;
  for (const [name, bytes] of host.files) {
    if (name.endsWith(".png")) continue;
    const { length } = gzipSync(bytes);
    total += length;
    console.log(`${String(length).padStart(9)}  ${name}`);
  }
  console.log(`${String(total).padStart(9)}  bytes gzipped, pictures aside\n`);

  for (const serviceWorkers of /** @type {const} */ (["block", "allow"])) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers });
    const person = new Person(page, host.url, true);
    await person.open(ultimate(["44", "40"], "rules=standard&oplayer=max"));
    if (serviceWorkers === "allow") {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await person.reload();
    }
    const [undo, newGame] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < ROUNDS; round++) {
      await person.play("04");
      newGame.push(await respond(person, "New game"));
      await person.press("Back to the game");
      undo.push(await respond(person, "Undo"));
    }
    const visit = serviceWorkers === "block" ? "first visit" : "later visit";
    report(`Undo, ${visit}`, undo);
    report(`New game, ${visit}`, newGame);
    await page.close();
  }
} finally {
  await browser.close();
  host.stop();
}
