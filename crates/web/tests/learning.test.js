// Lessons, puzzles, the review, the analysis board and the list of games, mostly on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { FINISHED, FIVE, UNDER_WAY } from "./support/games.js";
import { visit } from "./support/visit.js";

test("a newcomer takes the first lesson, which stays done", async (t) => {
  const person = await visit(t, PHONE);
  await person.press("newcomer");
  await person.sees(person.status, "Step 1 of");
  await person.play("00");
  await person.sees(person.panel, "Not that one");
  await person.press("show-me");
  await person.use(person.named(/^Square 42: .*suggested/));
  for (const square of ["68", "11"]) {
    await person.press("continue");
    await person.play(square);
  }
  await person.press("next-lesson");
  assert.match(person.page.url(), /#lesson=winning$/);
  await person.press("leave-lesson");
  await person.reload();
  await person.named(/^Your move picks their board Done/).waitFor();
});

test("a puzzle is refuted and shown, and a friend solves it from its link", async (t) => {
  const [person, friend] = [await visit(t, PHONE), await visit(t, PHONE)];
  await person.press("puzzles");
  await person.press("suited-puzzle");
  const { hash } = new URL(person.page.url());
  const squares = await person.playable();
  await person.press("solution");
  await person.sees(person.panel, "The solution");
  const solution = await person.moves();
  await person.press("next-puzzle");
  assert.notEqual(new URL(person.page.url()).hash, hash);

  await friend.open(hash);
  await friend.play(squares.find((square) => square !== solution[0]) ?? "");
  await friend.sees(friend.panel, "Not that one");
  await friend.press("try-again");
  for (const square of solution.filter((_, ply) => ply % 2 === 0)) await friend.play(square);
  await friend.sees(friend.panel, "Solved");
});

test("today's puzzle is the same for everyone, and is remembered", async (t) => {
  const people = [await visit(t, PHONE, "#puzzles"), await visit(t, DESKTOP, "#puzzles")];
  for (const person of people) {
    await person.page.clock.setFixedTime("2027-03-01T12:00:00Z");
    await person.reload();
    await person.press("daily-puzzle");
  }
  const [first, second] = people.map(({ page }) => new URL(page.url()).hash);
  assert.match(first, /^#puzzle=/);
  assert.equal(first, second);
  await people[0].press("solution");
  await people[0].press("leave-puzzles");
  await people[0].named(/^Today's puzzle Tried/).waitFor();
});

test("a review leads to the worst move and to practising it, by the board alone", async (t) => {
  const person = await visit(t, PHONE, FINISHED);
  await person.press("review");
  await person.sees(person.status, "The worst move");
  if (await person.control("show-better").isVisible()) await person.press("show-better");
  const better = await person.named(/suggested/).getAttribute("data-cell");
  await person.press("practise-it");
  assert.equal(await person.named(/suggested/).count(), 0);
  await person.use(person.page.locator(`[data-cell="${better}"]`));
  await person.sees(person.panel, "Yes: that is the best move");
});

test("a drag with the right button draws an arrow on the analysis board", async (t) => {
  const person = await visit(t, DESKTOP, "#analysis");
  await person.square("40").hover();
  await person.page.mouse.down({ button: "right" });
  await person.square("08").hover();
  await person.page.mouse.up({ button: "right" });
  await person.square("88").hover();
  await person.named(/^Square 40:.*arrow to square 08/).waitFor();
  assert.deepEqual(await person.moves(), []);
});

test("dragging over the graph goes through the game", async (t) => {
  const person = await visit(t, DESKTOP, FINISHED);
  await person.keys("v");
  await person.press("all-moves");
  const box = await person.page.locator(".plot").boundingBox();
  assert.ok(box);
  const { mouse } = person.page;
  await mouse.move(box.x + box.width / 4, box.y + 5);
  await mouse.down();
  await person.sees(person.status, "Move 12 of 48");
  await mouse.move(box.x + box.width / 2, box.y + 5);
  await mouse.up();
  await person.sees(person.status, "Move 24 of 48");
  await person.keys("ArrowLeft");
  await person.sees(person.status, "Move 23 of 48");
});

test("the analysis board keeps variations and comments, and plays its lines", async (t) => {
  const person = await visit(t, PHONE);
  await person.press("analysis");
  await person.play("44", "40");
  await person.press("previous-move");
  await person.play("48");
  const comment = person.control("comment-on-move");
  await comment.pressSequentially("<b>a hint</b> 12");
  await person.press("best-line/move");
  assert.equal((await person.moves()).length, 3);

  await person.reload();
  await person.press("move-numbered");
  await person.press("variations/move", "48");
  assert.equal(await comment.inputValue(), "<b>a hint</b> 12");
});

test("a position is set up by tapping", async (t) => {
  const person = await visit(t, PHONE, "#analysis");
  await person.press("set-up");
  await person.press("game/game-five");
  await person.play("13", "7");
  await person.sees(person.status, "Not a position yet");
  await person.play("7");
  await person.press("set-up-done");
  await person.named(/^Square 7: O/).waitFor();
  await person.play("1");
  assert.deepEqual(await person.moves(), ["1"]);
});

test("your games can be opened, exported and deleted", async (t) => {
  const person = await visit(t, PHONE, UNDER_WAY);
  await person.play("64");
  await person.press("resign");
  await person.open(FIVE);
  await person.play("13");
  await person.tool("your-games");
  await person.sees(person.page.locator(".row"), "with a friend");
  const all = await person.download(() => person.press("export-all"));
  assert.deepEqual(all.match(/\[Game "\w+"\]/g)?.sort(), ['[Game "five"]', '[Game "ultimate"]']);
  const row = person.page.locator(".row", { hasText: "Ada" });
  const exported = () => person.use(row.locator(person.control("export-game")));
  assert.match(await person.download(exported), /\[O "Ada"\]/);

  await person.use(row.locator(person.control("delete-game")));
  await person.press("confirm-delete");
  await person.reload();
  assert.equal(await person.page.locator(".row").count(), 1);
  await person.use(person.page.locator(".entry"));
  assert.deepEqual(await person.moves(), ["17", "8", "10", "14", "13"]);
});
