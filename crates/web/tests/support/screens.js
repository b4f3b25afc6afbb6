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
  await person.press("game-five");
  await look("options-five");
  await person.tool("help");
  await look("rules");
  await person.press("help-page/help-keys");
  await look("keys");
  await person.press("close");
  await person.tool("paste");
  await person.dialog.getByRole("textbox").fill("44 40 08");
  await person.press("game/game-ultimate");
  await look("paste");
  await person.press("cancel");
  await person.press("game-ultimate");
  await look("options");
  await person.press("back");
  await person.press("language");
  await look("languages");
  await person.keys("Escape");
  await person.press("play-a-friend");
  await look("first-game");
  await person.play("42");
  await look("sending");
};

/** @type {Tour} */
export const play = async (person, look) => {
  await go(person, UNDER_WAY);
  await look("game");
  await person.tool("share");
  await look("share");
  await person.press("close");
  await person.press("menu");
  await look("menu");
  await person.keys("Escape");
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
  await look("returning");
  await person.press("start-game");
  await look("question");
  await person.press("cancel");
  await person.press("clock/3+2");
  await person.press("o-player/role-human");
  await look("options-clock");
  await person.press("start-game");
  await person.press("start-anyway");
  await person.play("44", "40");
  await person.press("ask-hint");
  await person.page
    .locator(".strokes path, .square.highlighted")
    .first()
    .waitFor({ state: "attached" });
  await look("clocks");
  await person.press("draw-offer");
  await look("draw-offer");
  await person.press("draw-accept");
};

/** @type {Tour} */
export const review = async (person, look) => {
  await go(person, FINISHED);
  await look("finished");
  await person.press("review");
  await person.control("all-moves").waitFor();
  await look("mistake");
  if (await person.control("show-better").isVisible()) await person.press("show-better");
  await look("reason");
  await person.press("practise-it");
  await look("retry");
  await person.press("end-retry");
  await person.press("all-moves");
  await look("review");
  await go(person, "#progress");
  await look("progress");
  await person.tool("your-games");
  await look("games");
};

/** @type {Tour} */
export const learning = async (person, look) => {
  await go(person, "#analysis");
  await person.play("44");
  await person.page.locator(".line button").first().waitFor();
  await look("analysis");
  await person.press("set-up");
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
  await person.press("solution");
  await person.press("last-move");
  await look("solution");
};

/** @type {Tour} */
export const tour = async (person, look) => {
  for (const part of [start, play, review, learning]) await part(person, look);
};
