// Someone at the page, who finds things by their roles and names, as a screen reader does.

import assert from "node:assert/strict";

export class Person {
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

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.page.locator(".page").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator(".page").waitFor();
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {import("playwright-core").Locator} control */
  async use(control) {
    await (this.hasTouch ? control.tap() : control.click());
  }

  /** @param {string | RegExp} name */
  async press(name) {
    await this.use((await this.front()).locator(this.button(name)).first());
  }

  /** The dialog if one is open, or else the screen. */
  async front() {
    return (await this.dialog.isVisible()) ? this.dialog : this.page.locator("body");
  }

  /**
   * Presses a button of the toolbar, which may be in its menu.
   * @param {string} name
   */
  async tool(name) {
    const button = this.page.getByRole("banner").locator(this.button(name));
    if (!(await button.isVisible())) await this.press("More");
    await this.use(button);
  }

  /**
   * @param {string} group
   * @param {string} name
   */
  async choose(group, name) {
    const choices = (await this.front()).getByRole("radiogroup", { name: group, exact: true });
    await this.use(choices.getByRole("radio", { name: new RegExp(`^${name}`) }));
  }

  /** Starts a match from the start screen. */
  async start({ game = "Ultimate", rules = "", x = "Human", o = "Human" } = {}) {
    await this.choose("Game", game);
    if (rules) await this.choose("Rules", rules);
    await this.choose("X is played by", x);
    await this.choose("O is played by", o);
    await this.press("Play");
    await this.status.waitFor();
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[aria-label^="Square ${name}:"]`);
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
      .evaluateAll((all) => all.map((square) => square.ariaLabel?.match(/\d+/)?.[0] ?? ""));
  }

  /**
   * Plays until the game is over.
   * @param {(square: string) => Promise<unknown>} play
   */
  async playOut(play = (square) => this.play(square)) {
    for (let turn = 0; !(await this.button("Rematch").isVisible()); turn++) {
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
    await this.tool("Open a game");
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
