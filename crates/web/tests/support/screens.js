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
  await person.square("64").locator(".score").waitFor();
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
  await person.press("analysis-shows/openings");
  await look("forced-win");
  await person.press("rules/rules-standard");
  await person.control("openings/40").waitFor();
  await look("openings");
  await person.press("analysis-shows/best-lines");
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
  await person.press("by-theme");
  await look("themes");
  await person.press("cancel");
  await go(person, "#puzzle=standard-500");
  await person.control("solution").waitFor();
  await look("puzzle");
  await person.play("40");
  await person.control("try-again").waitFor();
  await look("puzzle-refuted");
  await person.press("solution");
  await person.press("last-move");
  await look("solution");
};

/**
 * The screens that need a server.
 * @param {Person} person
 * @param {(name: string) => Promise<unknown>} look
 * @param {(path: string, body: object, token?: string) => Promise<Record<string, string>>} post
 */
export async function online(person, look, post) {
  await look("start-online");
  await person.press("play-a-friend");
  await look("invite");
  await person.control("your-name").fill("Ada");
  await person.press("invite");
  await person.page.locator(".qr-code").waitFor();
  await look("invited");

  const clock = { initial_ms: 1_800_000, increment_ms: 0 };
  const bot = await post("games", { game: "ultimate", side: "O", name: "Grace", clock });
  await go(person, `#live=${bot.id}`);
  await person.control("join").waitFor();
  await look("join");
  await person.press("join");
  await person.page.locator(".square.inviting").first().waitFor();
  await person.play("44");
  await person.page.locator(".moves button").waitFor();
  await look("live");
  await post(`games/${bot.id}/moves`, { ply: 1, move: "40" }, bot.token);
  await person.press("resign");
  await look("live-resign");
  await person.press("resign");
  await person.page.locator(".status.result").waitFor();
  await look("live-finished");

  await go(person, "#rooms");
  await look("rooms");
  await person.control("room-name").fill("Class 7b");
  await person.press("open-room");
  for (const level of ["beginner", "easy"]) {
    await person.press("add-level");
    await person.press(`role-${level}`);
  }
  await person.control("manage").nth(1).waitFor();
  await look("room");
  await person.press("manage");
  await look("room-member");
  await person.keys("Escape");
  await person.press("start-round");
  await person.control("room-game").first().waitFor();
  await look("round");
  await go(person, new URL(person.page.url()).hash.replace("room", "projector"));
  await person.page.locator("figure").waitFor();
  await look("projector");
}

/** @type {Tour} */
export const tour = async (person, look) => {
  for (const part of [start, play, review, learning]) await part(person, look);
};
