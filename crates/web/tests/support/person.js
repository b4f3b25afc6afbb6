// Someone at the page, who presses controls by their ids, and reads what a screen reader would.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** The page takes two clicks this close, in milliseconds and in pixels, for a double click. */
const DOUBLE = { time: 520, reach: 32 };

export class Person {
  #lastClick = { x: 0, y: 0, time: 0 };

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  constructor(page, url, hasTouch = false) {
    this.page = page;
    this.url = url;
    this.hasTouch = hasTouch;
    this.status = page.locator(".status");
    this.notice = page.locator(".notice");
    this.panel = page.locator(".panel");
    this.dialog = page.getByRole("dialog");
  }

  /** Opens the page. At its bare address, the person goes back to their game if they have one. */
  async open(fragment = "") {
    await this.arrive(fragment);
    if (!fragment && (await this.control("back-to-game").isVisible())) {
      await this.press("back-to-game");
    }
  }

  async arrive(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.page.locator(".page").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator(".page").waitFor();
  }

  /**
   * The controls in sight that have this id, which is that of their message in the catalogue.
   * @param {string} id
   */
  control(id) {
    return this.page.locator(`[data-id="${id}"]:visible`);
  }

  /**
   * The buttons that a screen reader gives this name.
   * @param {RegExp} name
   */
  named(name) {
    return this.page.getByRole("button", { name });
  }

  /**
   * Clicks or taps a control, never so soon after another at that place as to make a double click.
   * @param {import("playwright-core").Locator} control
   */
  async use(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y } = await this.middle(control);
    const last = this.#lastClick;
    const wait = last.time + DOUBLE.time - Date.now();
    if (wait > 0 && Math.hypot(x - last.x, y - last.y) <= DOUBLE.reach) await sleep(wait);
    await (this.hasTouch ? control.tap() : control.click());
    this.#lastClick = { x, y, time: Date.now() };
  }

  /** @param {import("playwright-core").Locator} control */
  async middle(control) {
    const box = await control.boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * Presses the first control with this id that shows `hasText`. From the start screen, it looks in
   * the options if it must.
   * @param {string} id
   */
  async press(id, hasText = "") {
    const isOption = /^(game-(five|ultimate)$|start-game|[xo]-player\/|rules\/|clock\/)/.test(id);
    if (isOption && !(await this.dialog.isVisible())) await this.openOptions();
    await this.use((await this.front()).locator(this.control(id)).filter({ hasText }).first());
  }

  async openOptions() {
    if (await this.control("game-options").isVisible()) await this.press("game-options");
  }

  /** The dialog if one is open, or else the screen. */
  async front() {
    return (await this.dialog.isVisible()) ? this.dialog : this.page.locator("body");
  }

  /**
   * Presses a button of the toolbar, which may be in its menu.
   * @param {string} id
   */
  async tool(id) {
    const button = this.page.getByRole("banner").locator(this.control(id));
    if (await button.isVisible()) return this.use(button);
    await this.press("menu");
    await this.press(id);
  }

  /** Starts a match from the start screen. */
  async start({ game = "ultimate", rules = "", x = "human", o = "human" } = {}) {
    await this.press(`game-${game}`);
    if (rules) await this.press(`rules/rules-${rules}`);
    await this.press(`x-player/role-${x}`);
    await this.press(`o-player/role-${o}`);
    await this.press("start-game");
    await this.status.waitFor();
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** @param {string[]} squares */
  async play(...squares) {
    for (const square of squares) await this.use(this.square(square));
  }

  /** Waits for the person's turn, and gives the squares that they can play: none at the end. */
  async playable() {
    await this.page.locator(".status:not(.thinking)").waitFor();
    return this.page
      .locator("button.square:not([aria-disabled])")
      .evaluateAll((all) => all.map((square) => square.dataset.square ?? ""));
  }

  /**
   * Plays until the game is over.
   * @param {(square: string) => Promise<unknown>} play
   */
  async playOut(play = (square) => this.play(square)) {
    for (let turn = 0; !(await this.control("rematch").isVisible()); turn++) {
      assert.ok(turn < 500, "the game does not end");
      const squares = await this.playable();
      if (squares.length > 0) await play(squares[turn % squares.length]);
    }
  }

  /** The squares in the list of moves. */
  moves() {
    return this.page
      .locator(".moves button")
      .evaluateAll((all) => all.map((move) => move.ariaLabel?.match(/[XO] (\d+)/)?.[1] ?? ""));
  }

  /**
   * Waits until a part of the page holds a text.
   * @param {import("playwright-core").Locator} part
   * @param {string | RegExp} text
   */
  async sees(part, text) {
    try {
      await part.filter({ hasText: text }).first().waitFor();
    } catch {
      assert.fail(`${text} is not in ${JSON.stringify(await part.allInnerTexts())}`);
    }
  }

  /** @param {string[]} keys */
  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Fills localStorage to its last character, under the key `filler`. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
        } catch {}
      }
    });
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /**
   * Opens a file through the toolbar.
   * @param {string} name
   * @param {string | Buffer} contents
   */
  async openFile(name, contents) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.tool("open");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /**
   * The text of the file that `act` downloads.
   * @param {() => Promise<unknown>} act
   */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }
}
