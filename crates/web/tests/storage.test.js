// Reloads, tabs, and storage that does not work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIVE } from "./support/games.js";
import { prepare, visit } from "./support/visit.js";

test("a reload keeps the game and the theme", async (t) => {
  const person = await visit(t);
  await person.start();
  await person.play("44", "40");
  await person.tool("theme/theme-dark");
  await person.press("close");
  await person.reload();
  assert.deepEqual(await person.moves(), ["44", "40"]);
  assert.equal(await person.page.locator("html").getAttribute("data-theme"), "dark");
});

test("two tabs follow each other's moves, and each comes back to its own game", async (t) => {
  const { person: first, newTab } = await prepare(t);
  await first.open();
  await first.start();
  await first.play("44");
  const second = await newTab();
  await second.open();
  await second.play("41", "15");
  await first.page.locator(".moves button").nth(2).waitFor();
  await first.tool("analysis-board");
  await second.open(FIVE);
  await second.sees(second.page.locator("h1"), "Four in a row");
  await second.play("1");
  await first.reload();
  assert.deepEqual(await first.moves(), ["44", "41", "15"]);
  await first.tool("your-games");
  assert.equal(await first.page.locator(".entry").count(), 2);
});

test("a deleted game stays deleted after Back, and in another tab", async (t) => {
  const { person: first, newTab } = await prepare(t);
  await first.open();
  await first.start();
  await first.play("44", "40");
  const second = await newTab();
  await second.open();
  await first.tool("your-games");
  await first.press("delete-game");
  await first.press("confirm-delete");
  await first.page.goBack();
  for (const person of [first, second]) {
    await person.control("play-the-computer").waitFor();
    await person.press("your-games");
    assert.equal(await person.page.locator(".entry").count(), 0);
  }
});

test("blocked storage gets a warning, and the game outlasts a reload", async (t) => {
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
  await person.press("close-notice");
  await person.start();
  await person.play("44", "40");
  assert.equal(await person.notice.count(), 0);
  await person.sees(person.panel, "blocks this page's storage");
  await person.reload();
  assert.deepEqual(await person.moves(), ["44", "40"]);
});

test("full storage gets a warning until there is room", async (t) => {
  const { person, newTab } = await prepare(t);
  await person.open();
  await person.start();
  await person.play("44");
  await person.fillStorage();
  await person.play("40");
  await person.press("close-notice");
  await person.play("08");
  await person.sees(person.panel, "storage is full");
  await person.page.evaluate(() => localStorage.removeItem("filler"));
  await person.page.getByText("storage is full").waitFor({ state: "detached" });
  const second = await newTab();
  await second.open();
  assert.deepEqual(await second.moves(), ["44", "40", "08"]);
});

test("a backup brings the games to another browser", async (t) => {
  const [home, away] = [await visit(t), await visit(t)];
  await home.start({ o: "beginner" });
  await home.press("resign");
  await home.dialog.waitFor();
  await home.press("resign");
  await home.tool("your-games");
  const backup = await home.download(() => home.press("back-up"));
  await away.press("your-games");
  await away.openFile("ninefold-backup.json", backup);
  await away.dialog.waitFor();
  await away.press("confirm-restore");
  await away.page.getByText("0 won, 0 drawn, 1 lost").waitFor();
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
