// Games between friends, through a server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { joinAs, move, offeredLink, resign, startServer } from "./support/server.js";

/** X wins the top three boards. */
const GAME = "08 80 02 22 26 60 05 51 16 62 27 72 28 81 17 71 18".split(" ");

/**
 * Waits until the list has this many moves.
 * @param {import("./support/person.js").Person} person
 * @param {number} count
 */
function hasMoves(person, count) {
  const test = (/** @type {number} */ count) =>
    document.querySelectorAll(".moves button").length === count;
  return person.page.waitForFunction(test, count);
}

test("two friends play a whole game, through a cut line, a reload and a restart", async (t) => {
  const server = await startServer(t);
  const ada = await server.visitor();
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  await ada.press("play-a-friend");
  assert.ok(await ada.control("rules/rules-standard").isChecked());
  await ada.press("invite");
  await ada.sees(ada.notice, "Type your name first");
  await ada.press("clock/10+5");
  await ada.press("your-side/X");
  await joinAs(ada, "Ada", "invite");
  await ada.page.getByRole("img", { name: "QR code" }).waitFor();
  const link = await offeredLink(ada);
  assert.match(link, /^#live=[0-9a-f]{16}$/);

  // Opening the link takes no seat, so the second to open it can still join.
  const watcher = await server.visitor(DESKTOP, link);
  await watcher.sees(watcher.main, "Ada invites you");
  const grace = await server.visitor(PHONE, link);
  await joinAs(grace, "<b>Grace</b>");
  await watcher.sees(watcher.panel, "You are watching");
  await ada.sees(ada.panel, "<b>Grace</b>");
  await move(ada, GAME[0]);
  await move(grace, GAME[1]);

  await ada.keys("h", "a", "e");
  await ada.sees(ada.status, "Your move");
  assert.equal(await ada.page.locator(".gauge, [data-id=analysis-board]").count(), 0);
  assert.doesNotMatch(await ada.status.innerText(), /Hint|good move/);

  await move(ada, GAME[2]);
  await hasMoves(grace, 3);
  grace.line.cut();
  await grace.sees(grace.status, "You are offline");
  await ada.sees(ada.panel, "is offline");
  await move(grace, GAME[3]);
  await grace.sees(grace.status, "Your move will be sent");
  await grace.page.goto("about:blank");
  assert.equal((await ada.moves()).length, 3);
  grace.line.mend();
  await grace.open(link);
  await hasMoves(ada, 4);

  await grace.press("takeback");
  await ada.press("offer-accept");
  await hasMoves(grace, 3);
  await ada.press("draw-offer");
  await grace.sees(grace.panel, "Ada offers a draw");
  await grace.press("offer-decline");
  await ada.sees(ada.control("draw-offer").and(ada.page.locator(":not([aria-disabled])")), "Draw");

  await server.restart();
  await ada.reload();
  for (let count = 3; count < GAME.length; count++) {
    await move(count % 2 === 0 ? ada : grace, GAME[count]);
    await hasMoves(watcher, count + 1);
  }
  for (const friend of [ada, grace]) {
    await friend.sees(friend.status, "Ada wins");
    assert.deepEqual(await friend.moves(), GAME);
  }

  await ada.press("review");
  await ada.sees(ada.panel.locator(".heading"), "Review");
  await ada.use(ada.panel.locator(".heading button"));
  await ada.press("rematch");
  await grace.press("offer-accept");
  await ada.page.locator('[aria-label^="Ada plays O"]').waitFor();
  await grace.press("abort");
  await watcher.sees(watcher.status, "Called off");

  for (const friend of [ada, grace]) {
    await friend.open(link);
    await friend.control("to-rematch").waitFor();
    await friend.tool("your-games");
    await friend.control("game-row").first().waitFor();
    assert.equal(await friend.control("game-row").count(), 1);
  }
  const stored = await ada.page.evaluate(() => Object.values(localStorage).join());
  const token = stored.match(/"token":"(\w+)"/)?.[1] ?? assert.fail("no token is stored");
  assert.ok(!(await ada.download(() => ada.press("back-up"))).includes(token));
});

test("a player whose line stays cut loses on time, and learns so on coming back", async (t) => {
  const server = await startServer(t);
  const clock = { initial_ms: 3000, increment_ms: 0 };
  const bot = await server.post("games", { game: "ultimate", side: "O", name: "Bot", clock });
  const ada = await server.visitor(PHONE, `#live=${bot.id}`);
  await joinAs(ada, "Ada");
  const watcher = await server.visitor(DESKTOP, `#live=${bot.id}`);
  await move(ada, "44");
  await hasMoves(watcher, 1);
  ada.line.cut();
  await server.post(`games/${bot.id}/moves`, { ply: 1, move: "40" }, bot.token);
  await watcher.sees(watcher.status, "Ada ran out of time");
  ada.line.mend();
  await ada.sees(ada.status, "Ada ran out of time");
  assert.deepEqual(await ada.moves(), ["44", "40"]);
});

test("a seat moves to another device, and the service worker keeps nothing of the API", async (t) => {
  const server = await startServer(t);
  const bot = await server.post("games", { game: "ultimate", side: "O", name: "Bot" });
  const laptop = await server.visitor(DESKTOP, `#live=${bot.id}`, true);
  await laptop.page.waitForFunction(() => navigator.serviceWorker.controller);
  await laptop.reload();
  await joinAs(laptop, "Ada");
  await move(laptop, "44");
  await laptop.press("move-seat");
  const phone = await server.visitor(PHONE, await offeredLink(laptop));
  await phone.press("take-seat");
  await laptop.sees(laptop.panel, "You are watching");
  await server.post(`games/${bot.id}/moves`, { ply: 1, move: "40" }, bot.token);
  await resign(phone);
  await laptop.sees(laptop.status, "Ada resigned");

  const kept = await laptop.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url).join(" ");
  });
  assert.match(kept, /ninefold_bg/);
  assert.doesNotMatch(kept, /api/);
  await laptop.open("#live=0000000000000000");
  await laptop.sees(laptop.main, "There is no such game");
});
