// Input does what was meant, and no more. And what is heard and what moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/browser.js";
import { ultimate } from "./support/games.js";
import { prepare, visit } from "./support/visit.js";

const DEAD_DRAW = "#game=five&start=xxoox-ooxxo-xxoox-ooxxo-xo3&moves=23&v=1";

/**
 * Clicks or taps the middle of a control twice, 150 ms apart however busy the computer is.
 * @param {import("./support/person.js").Person} person
 * @param {import("playwright-core").Locator} control
 */
async function twice(person, control) {
  const at = await person.middle(control);
  const session = await person.page.context().newCDPSession(person.page);
  const began = Date.now() / 1000 + 1;
  for (const clickCount of [1, 2]) {
    const timestamp = began + 0.15 * clickCount;
    if (person.hasTouch) {
      const touch = "Input.dispatchTouchEvent";
      await session.send(touch, { type: "touchStart", touchPoints: [at], timestamp });
      await session.send(touch, { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
        const press = { type, ...at, clickCount, timestamp };
        await session.send("Input.dispatchMouseEvent", { ...press, button: "left" });
      }
    }
  }
}

for (const [name, device] of Object.entries({ click: DESKTOP, tap: PHONE })) {
  test(`a double ${name} on the start screen's board begins a game with no move`, async (t) => {
    const person = await visit(t, device);
    await twice(person, person.page.locator(".hero"));
    await person.sees(person.status, "Human to move");
    assert.deepEqual(await person.moves(), []);
  });

  test(`a double ${name} selects no text on the next screen`, async (t) => {
    const person = await visit(t, device);
    await twice(person, person.control("play-a-friend"));
    assert.equal(await person.page.evaluate(() => String(getSelection())), "");
  });

  test(`a double ${name} on End as a draw leaves the result on the board`, async (t) => {
    const person = await visit(t, device, DEAD_DRAW);
    await twice(person, person.control("end-as-draw"));
    await person.sees(person.page.locator(".status.result"), "Draw");
  });

  test(`a double ${name} on Delete only asks`, async (t) => {
    const person = await visit(t, device, ultimate(["44", "40"]));
    await person.tool("your-games");
    await twice(person, person.control("delete-game"));
    assert.ok(await person.control("confirm-delete").isVisible());
  });

  test(`a ${name} beside the menu only closes it`, async (t) => {
    // On an upright phone the menu covers the whole board.
    const person = await visit(t, name === "tap" ? PHONE_ON_ITS_SIDE : device, ultimate([]));
    const box = await person.square("00").boundingBox();
    assert.ok(box);
    await person.press("menu");
    const { mouse, touchscreen } = person.page;
    const [x, y] = [box.x + 1, box.y + 1];
    await (person.hasTouch ? touchscreen.tap(x, y) : mouse.click(x, y));
    await person.dialog.waitFor({ state: "hidden" });
    assert.deepEqual(await person.moves(), []);
  });
}

test("Enter plays one move, however long it is held", async (t) => {
  const person = await visit(t, DESKTOP, ultimate([]));
  await person.keys("4", "0");
  for (let repeat = 0; repeat < 5; repeat++) await person.page.keyboard.down("Enter");
  assert.deepEqual(await person.moves(), ["40"]);
});

test("the keys work in a Russian layout", async (t) => {
  const person = await visit(t, DESKTOP, ultimate(["44", "40"]));
  const body = person.page.locator("body");
  await body.dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  assert.deepEqual(await person.moves(), ["44"]);
  await body.dispatchEvent("keydown", { key: "е", code: "KeyT" });
  assert.equal(await person.page.locator("html").getAttribute("data-theme"), "dark");
  await body.dispatchEvent("keydown", { key: "т", code: "KeyN" });
  assert.ok(await person.control("play-the-computer").isVisible());
});

test("the focus goes to the result", async (t) => {
  const person = await visit(t, DESKTOP, "#game=five&v=1");
  for (const square of "1627384") await person.keys(square, "Enter");
  await person.sees(person.page.locator(":focus"), "wins");
  await person.open(DEAD_DRAW);
  await person.control("end-as-draw").focus();
  await person.keys("Enter");
  await person.sees(person.page.locator(".status:focus"), "Draw");
});

test("a move is heard until the sound is turned off", async (t) => {
  const { person, context } = await prepare(t);
  await context.addInitScript(`window.heard = [];
    AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.duration) }`);
  await person.open(ultimate(["44"]));
  await person.play("40");
  await person.tool("sound");
  await person.reload();
  await person.play("01");
  assert.equal(await person.page.evaluate("heard.length"), 0);
  await person.tool("sound");
  await person.press("close");
  await person.play("12");
  assert.equal(await person.page.evaluate("heard.filter((seconds) => seconds > 0.1).length"), 1);
});

test("a mark is animated, unless the system or the menu says no", async (t) => {
  const person = await visit(t, { ...DESKTOP, reducedMotion: "no-preference" }, ultimate(["44"]));
  const mark = person.page.locator(".last .mark");
  const animation = () => mark.evaluate((it) => getComputedStyle(it).animationName);
  assert.notEqual(await animation(), "none");
  await person.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
  await person.page.emulateMedia({ reducedMotion: "no-preference" });
  await person.tool("animations");
  assert.equal(await animation(), "none");
});
