// Every kind of screen and dialog, and the way to it.

import { FINISHED, FIVE, ON_A_WON_BOARD, UNDER_WAY, ultimate } from "./games.js";

/**
 * Goes to some screens in turn, and calls `look` with the name of each.
 * @typedef {(person: Person, look: (name: string) => Promise<unknown>) => Promise<void>} Tour
 * @typedef {import("./person.js").Person} Person
 */

/**
 * Follows a link, and closes the message about the game before.
 * @param {Person} person
 * @param {string} fragment
 */
async function go(person, fragment) {
  await person.open(fragment);
  await person.keys("Escape");
}

/** @type {Tour} */
export const start = async (person, look) => {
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
  await person.choose("Game", "Ultimate");
};

/** @type {Tour} */
export const play = async (person, look) => {
  await go(person, UNDER_WAY);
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
  await person.sees(person.square("64"), /%|draw/);
  await look("scores");
  await go(person, FIVE);
  await person.page.locator(".score").first().waitFor();
  await look("five");
  await go(person, ON_A_WON_BOARD);
  await person.page.locator(".score").first().waitFor();
  await look("won-board");
  await person.keys("a");
  await person.open(ultimate(["44", "44"]));
  await person.notice.waitFor();
  await look("problem");
  await person.keys("Escape", "n");
  await person.press("Play");
  await look("question");
};

/** @type {Tour} */
export const review = async (person, look) => {
  await go(person, FINISHED);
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
};

/** @type {Tour} */
export const learning = async (person, look) => {
  await go(person, "#analysis");
  await person.play("44");
  await person.page.locator(".line button").first().waitFor();
  await look("analysis");
  await person.press("Set up");
  await look("set-up");
  await go(person, "#lessons");
  await look("lessons");
  await person.use(person.page.locator(".entry").first());
  await look("lesson");
  await person.play("00");
  await look("lesson-wrong");
  await person.play("42");
  await look("lesson-right");
  await go(person, "#puzzles");
  await look("puzzles");
  await go(person, "#puzzle=standard-500");
  await look("puzzle");
  await person.press("Solution");
  await person.press("To the last move");
  await look("solution");
};

/** @type {Tour} */
export const tour = async (person, look) => {
  for (const part of [start, play, review, learning]) await part(person, look);
};
