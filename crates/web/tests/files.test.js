// Files and the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { UNDER_WAY, ultimate } from "./support/games.js";
import { visit } from "./support/visit.js";

test("a saved game opens in another browser, also from UTF-16", async (t) => {
  const [saver, opener] = [await visit(t, DESKTOP, UNDER_WAY), await visit(t, PHONE)];
  const text = await saver.download(() => saver.keys("Control+s"));
  await opener.openFile("game.txt", Buffer.from(`\ufeff${text}`, "utf16le"));
  await opener.sees(opener.status, "Ada to move");
  assert.deepEqual(await opener.moves(), await saver.moves());
});

test("a dropped file opens", async (t) => {
  const person = await visit(t);
  const dataTransfer = await person.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["44 40 08"], "moves.txt"));
    return data;
  });
  await person.page.dispatchEvent("main", "dragover", { dataTransfer });
  await person.sees(person.page.locator(".drop"), "Drop a game");
  await person.page.dispatchEvent("main", "drop", { dataTransfer });
  await person.press("load");
  assert.deepEqual((await person.moves()).slice(0, 3), ["44", "40", "08"]);
});

test("a bad or huge file says what is wrong, and changes nothing", async (t) => {
  const person = await visit(t, DESKTOP, UNDER_WAY);
  /** @type {[string, string | Buffer, RegExp][]} */
  const files = [
    ["picture.png", Buffer.from([137, 80, 78, 71, 0, 0, 0, 13, 0]), /picture\.png.*text/],
    ["<b>.txt", '[Ninefold "1"]\n[Game "chess"]\n', /<b>\.txt.*chess/],
  ];
  for (const [name, contents, cause] of files) {
    await person.openFile(name, contents);
    await person.sees(person.notice, cause);
    await person.keys("Escape");
  }
  const dataTransfer = await person.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(Array(65).fill(new Blob(["4".repeat(1 << 20)])), "huge.txt"));
    return data;
  });
  await person.page.dispatchEvent("main", "drop", { dataTransfer });
  await person.sees(person.notice, /huge\.txt.*64 MiB/);
  assert.equal((await person.moves()).length, 37);
});

test("a copied position is pasted with its rules", async (t) => {
  const [copier, paster] = [await visit(t, DESKTOP, ultimate(["44", "40"])), await visit(t)];
  await copier.keys("Control+c");
  await copier.sees(copier.notice, "on the clipboard");
  const position = await copier.clipboard();
  await paster.page.evaluate((text) => navigator.clipboard.writeText(text), position);
  await paster.keys("Control+v");
  await paster.dialog.waitFor();
  await paster.keys("Enter");
  await paster.sees(paster.page.locator("h1"), "Standard rules");
  await paster.named(/^Square 40: O/).waitFor();
});

test("a long paste is read, and only its beginning is shown", async (t) => {
  const person = await visit(t, DESKTOP, UNDER_WAY);
  await person.page.evaluate(() => navigator.clipboard.writeText("44 ".repeat(40_000)));
  await person.keys("Control+v");
  await person.dialog.locator(".bad").waitFor();
  assert.ok((await person.dialog.getByRole("textbox").inputValue()).length < 100_000);
  assert.ok(await person.control("load").isDisabled());
  assert.equal((await person.moves()).length, 37);
});

test("a link is copied where the page has no clipboard of its own, as without HTTPS", async (t) => {
  const person = await visit(t, DESKTOP, UNDER_WAY);
  await person.page.evaluate(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true });
  });
  await person.tool("share");
  await person.press("copy-link");
  await person.page.evaluate(() => Reflect.deleteProperty(navigator, "clipboard"));
  assert.equal(await person.clipboard(), person.page.url());
});

test("a text can be typed where the clipboard is refused", async (t) => {
  const person = await visit(t, { ...PHONE, permissions: [] });
  await person.tool("paste");
  await person.page.keyboard.type("44 44");
  assert.ok(await person.control("load").isDisabled());
  await person.keys("Backspace", "0");
  await person.press("load");
  assert.deepEqual(await person.moves(), ["44", "40"]);
});
