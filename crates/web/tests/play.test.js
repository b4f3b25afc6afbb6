// Whole games, and all that is done during one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { UNDER_WAY, ultimate } from "./support/games.js";
import { visit } from "./support/visit.js";

for (const game of ["ultimate", "five"]) {
  test(`a whole game by touch, and a rematch: ${game}`, async (t) => {
    const person = await visit(t, PHONE);
    await person.start({ game, o: "easy" });
    await person.playOut();
    await person.sees(person.status, /wins|Draw/);
    await person.press("rematch");
    await person.sees(person.status, "to move");
    assert.ok((await person.moves()).length <= 1);
  });

  test(`a whole game by keyboard: ${game}`, async (t) => {
    const person = await visit(t);
    await person.control("game-options").focus();
    await person.keys("Enter");
    await person.control("game-ultimate").focus();
    if (game === "five") await person.keys("ArrowRight");
    await person.keys("Enter");
    await person.sees(person.page.locator("h1"), game === "five" ? "Four in a row" : "Ultimate");
    await person.playOut((square) => person.keys(...square, "Enter"));
    await person.sees(person.status, /wins|Draw/);
    await person.keys("Home", "ArrowRight", "PageDown");
    await person.sees(person.status, "Move 2 of");
  });
}

test("the arrows move the focus, which points, and Space plays", async (t) => {
  const person = await visit(t, DESKTOP, ultimate(["44"]));
  await person.keys("4", "0", "ArrowRight", "ArrowDown", "ArrowDown");
  await person.sees(person.status, "Square 47 sends X to board 7.");
  await person.keys("Space");
  assert.deepEqual(await person.moves(), ["44", "47"]);
  assert.match(await person.page.locator(":focus").ariaSnapshot(), /Square 7\d/);
});

test("the mouse points, and a wrong square says why", async (t) => {
  const person = await visit(t, DESKTOP, ultimate(["44"]));
  await person.square("42").hover();
  assert.deepEqual(await person.page.locator(".destination").allInnerTexts(), ["2"]);
  await person.square("00").click({ force: true });
  await person.sees(person.page.locator(".refused"), "the only valid board is 4");
  assert.deepEqual(await person.moves(), ["44"]);
});

test("a finger that is held, or slides, points and does not play", async (t) => {
  const person = await visit(t, PHONE, ultimate(["44"]));
  await person.sees(person.page.locator(".tip:visible"), "Hold a square");
  const session = await person.page.context().newCDPSession(person.page);
  /** Touches these squares in turn, over this many seconds. */
  const touch = async (/** @type {string[]} */ squares, /** @type {number} */ seconds) => {
    const timestamp = Date.now() / 1000;
    for (const square of squares) {
      const box = await person.square(square).boundingBox();
      assert.ok(box);
      const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
      const type = square === squares[0] ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    const end = { touchPoints: [], timestamp: timestamp + seconds };
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", ...end });
  };
  await touch(["42"], 0.4);
  await person.sees(person.status, "Square 42 sends X to board 2.");
  await touch(["40", "43", "46"], 0.1);
  await person.sees(person.status, "Square 46 sends X to board 6.");
  assert.deepEqual(await person.moves(), ["44"]);
  await touch(["46"], 0.4);
  await person.sees(person.status, "sends X to the bottom left board");
  assert.deepEqual(await person.moves(), ["44", "46"]);
});

test("hint, scores, undo, redo and resigning", async (t) => {
  const person = await visit(t, DESKTOP, UNDER_WAY);
  await person.press("ask-hint");
  await person.named(/suggested/).waitFor();
  await person.use(person.control("scores-switch"));
  await person.sees(person.square("64"), /%|draw/);
  await person.press("undo");
  assert.equal((await person.moves()).length, 35);
  await person.press("redo");
  assert.equal((await person.moves()).length, 37);
  await person.press("resign");
  await person.sees(person.status, "Ada resigned.");
});

test("two AIs play, and can be paused and stepped", async (t) => {
  const person = await visit(t);
  await person.start({ rules: "codingame", x: "easy", o: "medium" });
  await person.press("pause");
  const { length } = await person.moves();
  await person.press("step");
  await person.page.locator(".moves button").nth(length).waitFor();
  await person.press("speed/speed-fast");
  await person.press("go-on");
  await person.sees(person.status, /wins|Draw/);
});

test("a new game asks before it replaces an unfinished one", async (t) => {
  const person = await visit(t, PHONE, UNDER_WAY);
  await person.tool("new-game");
  await person.press("start-game");
  await person.press("cancel");
  await person.press("back");
  await person.press("back-to-game");
  assert.equal((await person.moves()).length, 37);
});

test("a field keeps the focus while a message comes and goes below it", async (t) => {
  const person = await visit(t);
  await person.openOptions();
  const [field, name] = [person.control("x-name"), "a".repeat(70)];
  await field.fill(name.slice(50));
  await person.page.keyboard.insertText(name);
  await person.page.locator(".cards .bad").waitFor();
  await person.keys("Control+a", ..."Ada", "Enter");
  await person.sees(person.status, "Ada to move");
});

test("a dialog keeps the keys to itself, and gives the focus back", async (t) => {
  const person = await visit(t, DESKTOP, ultimate(["44", "40"]));
  await person.control("help").focus();
  await person.keys("Enter");
  await person.sees(person.dialog, "How to play");
  await person.keys("Control+z", "Escape");
  await person.dialog.waitFor({ state: "hidden" });
  assert.equal(await person.page.locator(":focus").textContent(), "Rules and keys");
  assert.deepEqual(await person.moves(), ["44", "40"]);
});
