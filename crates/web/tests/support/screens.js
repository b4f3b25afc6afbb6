// Every kind of screen and dialog, and the way to it.

import { FINISHED, FIVE, ON_A_WON_BOARD, UNDER_WAY, ultimate } from "./games.js";

/**
 * Goes to each in turn, and calls `look` with its name.
 * @param {import("./person.js").Person} person
 * @param {(name: string) => Promise<unknown>} look
 */
export async function tour(person, look) {
  /** @param {string} fragment */
  const go = async (fragment) => {
    await person.open(fragment);
    await person.keys("Escape");
  };
  await person.open();
  await look("start");
  await person.choose("Game", "Four in a row");
  await look("start-five");
  await person.tool("Rules and keys");
  await look("rules");
  await person.choose("Page", "Keys");
  await look("keys");
  await person.press("Close");
  await person.tool("Paste a position or a game");
  await person.dialog.getByRole("textbox").fill("44 40 08");
  await person.choose("Game", "Ultimate");
  await look("paste");
  await person.press("Cancel");

  await go(UNDER_WAY);
  await look("game");
  await person.tool("Share a link");
  await look("share");
  await person.press("Close");
  if (await person.button("More").isVisible()) {
    await person.press("More");
    await look("menu");
    await person.keys("Escape");
  }
  await person.keys("a");
  await person.sees(person.square("64"), "draw");
  await look("scores");
  await go(FIVE);
  await person.page.locator(".score").first().waitFor();
  await look("five");
  await go(ON_A_WON_BOARD);
  await person.page.locator(".score").first().waitFor();
  await look("won-board");
  await person.keys("a");
  await person.open(ultimate(["44", "44"]));
  await person.notice.waitFor();
  await look("problem");
  await person.keys("Escape", "n");
  await person.press("Play");
  await look("question");

  await go(FINISHED);
  await look("finished");
  await person.press("Review");
  await person.page.locator(".graph").waitFor();
  await look("review");
  await person.press(/^Move \d+\?/);
  await look("mistake");
  await person.press("Retry");
  await look("retry");
  await person.press("Show why");
  await look("reason");
  await person.tool("Your games");
  await look("games");
}
