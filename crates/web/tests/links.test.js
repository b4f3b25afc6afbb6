// Links, and the browser's history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { FIVE, UNDER_WAY, ultimate } from "./support/games.js";
import { visit } from "./support/visit.js";

test("two friends play a whole game by links", async (t) => {
  const friends = [await visit(t, PHONE), await visit(t)];
  await friends[0].start({ game: "five" });
  for (let turn = 0; !(await friends[0].control("rematch").isVisible()); turn++) {
    const [mover, other] = turn % 2 === 0 ? friends : friends.toReversed();
    const [square] = await mover.playable();
    await mover.play(square);
    await mover.tool("share");
    await mover.press("copy-link");
    const link = await mover.clipboard();
    assert.equal(link, mover.page.url());
    await other.open(new URL(link).hash);
    await other.page.locator(".moves button").nth(turn).waitFor();
  }
  assert.deepEqual(await friends[0].moves(), await friends[1].moves());
  for (const friend of friends) await friend.sees(friend.status, /wins|Draw/);
});

test("a link leaves the game in progress intact", async (t) => {
  const person = await visit(t);
  await person.openOptions();
  await person.control("x-name").fill("Ada");
  await person.start({ rules: "standard" });
  await person.play("44", "40", "08");
  await person.page.goto("about:blank");
  await person.open(FIVE);
  await person.sees(person.notice, "kept under Your games");
  await person.tool("your-games");
  await person.press("game-row", "Ada");
  assert.deepEqual(await person.moves(), ["44", "40", "08"]);
  await person.sees(person.page.locator("h1"), "Standard rules");
});

test("back and forward go between screens and games, not moves", async (t) => {
  const person = await visit(t);
  await person.start();
  await person.play("44", "40");
  await person.open(FIVE);
  await person.sees(person.page.locator("h1"), "Four in a row");
  await person.page.goBack();
  await person.sees(person.page.locator("h1"), "Ultimate");
  assert.deepEqual(await person.moves(), ["44", "40"]);
  await person.page.goBack();
  await person.control("back-to-game").waitFor();
  await person.page.goForward();
  await person.status.waitFor();
  assert.deepEqual(await person.moves(), ["44", "40"]);
});

test("a bad or huge link says what is wrong, and changes nothing", async (t) => {
  const person = await visit(t, DESKTOP, UNDER_WAY);
  const address = person.page.url();
  /** @type {[string, RegExp][]} */
  const links = [
    ["#nonsense%ff", /leads to no game/],
    [ultimate(["44", "44"]), /cannot be read.*44/],
    [UNDER_WAY.replace("v=1", "v=99"), /cannot be read.*(newer|version)/],
    [ultimate(Array(400_000).fill("44")), /cannot be read/],
  ];
  for (const [link, cause] of links) {
    await person.open(link);
    await person.sees(person.notice, cause);
    assert.ok((await person.notice.innerText()).length < 400);
    await person.press("close-notice");
    assert.equal(person.page.url(), address);
    assert.equal((await person.moves()).length, 37);
  }
});

test("names stay text", async (t) => {
  const name = "<img src=x>&amp;";
  const person = await visit(t, DESKTOP, ultimate(["44"], `o=${encodeURIComponent(name)}`));
  await person.sees(person.status, `${name} to move`);
  await person.play("40");
  await person.tool("your-games");
  await person.sees(person.page.locator(".row"), name);
  assert.equal(await person.page.locator("img").count(), 0);
});
