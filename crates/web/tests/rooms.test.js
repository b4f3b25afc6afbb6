// A room's tournament, through a server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { joinAs, move, offeredLink, resign, startServer } from "./support/server.js";

const NAMES = ["Ada", "Grace", "Alan", "<i>Emmy</i>", "=1+1"];

test("a room of five plays three rounds", async (t) => {
  const server = await startServer(t);
  const host = await server.visitor();
  await host.press("rooms");
  await host.control("room-name").fill("Class 7b");
  await host.press("open-room");
  const link = await offeredLink(host);
  const code = link.replace("#room=", "");
  await host.sees(host.main, `Code ${code.slice(0, 4)} ${code.slice(4)}`);

  /** @type {(typeof host & { name: string })[]} */
  const pupils = [];
  for (const name of NAMES) {
    const pupil = await server.visitor(PHONE, name === "Ada" ? "#rooms" : link);
    if (name === "Ada") {
      await pupil.control("room-code").fill(` ${code.toLowerCase()}`);
      await pupil.press("enter-room");
    }
    await joinAs(pupil, name);
    await pupil.sees(pupil.main, `You are in as ${name}`);
    assert.equal(await pupil.control("start-round").count(), 0);
    pupils.push(Object.assign(pupil, { name }));
  }
  const projector = await server.visitor(DESKTOP, `#projector=${code}`);

  for (const round of [1, 2, 3]) {
    await host.press("start-round", `Start round ${round}`);
    await host.sees(host.main, `Round ${round}: 2 games go on`);
    const pairings = await host.control("room-game").locator(".title").allInnerTexts();
    for (const [index, pairing] of pairings.entries()) {
      const names = pairing.split(" – ");
      const [x, o] = names.map((name) => pupils[NAMES.indexOf(name)]);
      // They are taken there from the room, or from their last game.
      await move(x, "44");
      await move(o, "40");
      await projector.sees(projector.page.locator("figure"), pairing);
      await x.sees(x.status, "Your move");
      if (round === 2 && index === 1) {
        await host.press("settle");
        await host.press("game-drawn");
        await x.sees(x.status, "The host settled the game");
      } else {
        await resign(o);
        await x.sees(x.status, `${x.name} wins`);
        await host.sees(host.control("room-game"), `${x.name} wins`);
      }
    }
    await projector.sees(projector.main, `Round ${round} is over`);
  }

  const column = (/** @type {number} */ index) =>
    projector.page.locator(`td:nth-child(${index})`).allInnerTexts();
  assert.deepEqual((await column(2)).toSorted(), NAMES.toSorted());
  // Each round has two games and a bye.
  const points = (await column(3)).reduce((sum, text) => sum + Number(text), 0);
  assert.equal(points, 9);
  assert.ok((await column(5)).some((rating) => Number(rating) > 1500));
  assert.match(await host.download(() => host.press("export-standings")), /'=1\+1/);
  const games = await host.download(() => host.press("export-room-games"));
  assert.equal(games.match(/\[Id /g)?.length, 6);

  const [ada] = pupils;
  await ada.reload();
  await ada.press("back-to-room");
  await host.press("add-level");
  await host.press("role-easy");
  await ada.sees(ada.page.locator("table"), /easy/i);
  // The newcomer may move Ada's row, so the host must have the new standings too.
  await host.sees(host.page.locator("table"), /easy/i);
  await host.press("manage", "Ada");
  await host.press("remove-member");
  await host.sees(host.dialog, "Remove Ada?");
  await host.press("remove-member");
  await ada.control("join").waitFor();

  // The host moves to a phone, plays too, and begins again.
  await host.press("move-host");
  await host.dialog.waitFor();
  await ada.open(await offeredLink(host));
  await ada.press("take-seat");
  await joinAs(ada, "Teacher", "join-as-host");
  await ada.sees(ada.main, "You are in as Teacher");
  await ada.press("new-tournament");
  await ada.press("game/game-five");
  await ada.press("begin-tournament");
  await ada.press("start-round", "Start round 1");
  await ada.sees(ada.page.locator("h1"), "Four in a row");
  assert.equal(await host.control("start-round").count(), 0);
});
