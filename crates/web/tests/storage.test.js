// Reloads, tabs, and storage that does not work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIVE } from "./support/games.js";
import { prepare, visit } from "./support/visit.js";

test("a reload keeps the game and the theme", async (t) => {
  const person = await visit(t);
  await person.start();
  await person.play("44", "40");
  await person.tool("Dark theme");
  await person.reload();
  assert.deepEqual(await person.moves(), ["44", "40"]);
  assert.equal(await person.page.locator("html").getAttribute("data-theme"), "dark");
});

test("a closed tab's game comes back, and two tabs lose nothing", async (t) => {
  const { person: first, newTab } = await prepare(t);
  await first.open();
  await first.start();
  await first.play("44");
  const second = await newTab();
  await second.open();
  assert.deepEqual(await second.moves(), ["44"]);
  await second.play("41", "15");
  await first.play("48");
  await Promise.all([first.page.close(), second.page.close()]);

  const third = await newTab();
  await third.open("#games");
  const games = [];
  for (const index of [0, 1]) {
    await third.use(third.page.locator(".entry").nth(index));
    games.push((await third.moves()).join(" "));
    await third.tool("Your games");
  }
  assert.deepEqual(games.sort(), ["44 41 15", "44 48"]);
});

test("blocked storage gets one message, and play goes on", async (t) => {
  const { person, context } = await prepare(t);
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await person.open();
  await person.sees(person.notice, "blocks this page's storage");
  await person.press("Close the message");
  await person.start();
  await person.play("44", "40");
  assert.equal(await person.notice.count(), 0);
  // The address holds the game too.
  await person.reload();
  assert.deepEqual(await person.moves(), ["44", "40"]);
});

test("full storage gets a message, and play goes on", async (t) => {
  const person = await visit(t);
  await person.start();
  await person.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await person.play("44");
  await person.sees(person.notice, "storage is full");
  await person.play("40");
  assert.deepEqual(await person.moves(), ["44", "40"]);
});

test("a stored text that cannot be read is set aside", async (t) => {
  const { person } = await prepare(t);
  await person.open();
  await person.page.evaluate(() => localStorage.setItem("ninefold/autosave.txt", "damaged"));
  await person.reload();
  await person.sees(person.notice, "set aside");
  await person.open(FIVE);
  await person.play("1");
  assert.ok((await person.page.evaluate(() => Object.values(localStorage))).includes("damaged"));
});
