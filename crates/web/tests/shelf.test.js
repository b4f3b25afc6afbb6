// The games in IndexedDB: moving there from release 1.1, many of them, and a database that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FINISHED, FIVE, ultimate } from "./support/games.js";
import { prepare } from "./support/visit.js";

/** @typedef {import("./support/person.js").Person} Person */

const old = (/** @type {string} */ name) =>
  readFileSync(new URL(`../../app/tests/data/storage-1.1/${name}`, import.meta.url), "utf8");
const [LOST, UNDER_WAY] = ["games/1/1790000000000-0011.txt", "games/1/1790000120000-0020.txt"];
const RELEASE_1_1 = [LOST, UNDER_WAY, "autosave.txt", "analysis.txt", "learning.json"];

/**
 * Stores texts as release 1.1 did, from a tab that does not run the page.
 * @param {Person} person
 * @param {string[][]} texts
 */
async function storeOld(person, texts) {
  await person.page.goto(`${person.url}manifest.json`);
  await person.page.evaluate((texts) => {
    for (const [name, text] of texts) localStorage.setItem(`ninefold/${name}`, text);
  }, texts);
}

/** Waits until no game is left in localStorage but those in use. @param {Person} person */
function shelved(person, inUse = 1) {
  return person.page.waitForFunction(
    (inUse) => Object.keys(localStorage).filter((key) => key.includes("games/")).length <= inUse,
    inUse,
  );
}

/** Runs in the page. Makes IndexedDB refuse to write while `isFull` is set. */
function fillDatabase() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (localStorage.isFull) throw new DOMException("No room", "QuotaExceededError");
    return put.apply(this, given);
  };
}

test("what 1.1 stored moves whole, even if that is interrupted and its tab plays on", async (t) => {
  const { person: oldTab, newTab, context } = await prepare(t);
  await context.addInitScript(fillDatabase);
  await storeOld(
    oldTab,
    RELEASE_1_1.map((name) => [name, old(name)]),
  );
  await oldTab.page.evaluate(() => localStorage.setItem("isFull", "yes"));
  const first = await newTab();
  await first.open();
  await first.page.close();
  await oldTab.page.evaluate(() => localStorage.removeItem("isFull"));
  const longer = `${old(UNDER_WAY).trim()} 80\n`;
  await storeOld(oldTab, [
    [UNDER_WAY, longer],
    ["autosave.txt", longer],
  ]);

  const person = await newTab();
  await person.open("#games");
  await shelved(person, 2);
  await person.reload();
  assert.equal(await person.page.locator(".entry").count(), 3);
  await person.page.getByText("0 won, 0 drawn, 1 lost").waitFor();
  const backup = await person.download(() => person.press("back-up"));
  assert.match(backup, /keep me.*08 80/);
  assert.match(backup, /669/);
  const keys = await person.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key.endsWith(".txt")),
    [],
  );
});

test("a localStorage that 1.1 has filled moves too, and 5,000 games fit", async (t) => {
  const { person } = await prepare(t);
  const text = `${old(LOST).replace("1. 44", `1. 44 {${"long ".repeat(150)}}`)}`;
  const names = Array.from({ length: 5000 }, (_, index) => `games/1/${1.79e12 + index}-1.txt`);
  await storeOld(
    person,
    names.map((name) => [name, text]),
  );
  await person.fillStorage();
  await person.open("#games");
  await person.page.getByText(/0 drawn, 5,?000 lost/).waitFor();
  await shelved(person, 0);
  await person.reload();
  await person.page.getByText(/0 drawn, 5,?000 lost/).waitFor();
  await shelved(person, 0);
  assert.equal(await person.page.getByText("storage is full").count(), 0);
});

test("a move outlasts a tab that closes at once", async (t) => {
  const { person, newTab } = await prepare(t);
  await person.open(ultimate(["44"]));
  await person.play("40");
  await person.page.close();
  const later = await newTab();
  await later.open("#games");
  await later.sees(later.page.locator(".entry"), "2 moves");
});

test("a tab that slept through another's moves does not write over them", async (t) => {
  const { person: sleeper, newTab } = await prepare(t);
  await sleeper.page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  await sleeper.open(ultimate(["44"]));
  const other = await newTab();
  await other.open(ultimate(["44"]));
  await other.play("40", "08");
  await other.open(FIVE);
  await other.sees(other.page.locator("h1"), "Four in a row");
  await other.play("1");
  await shelved(other);
  await sleeper.page.evaluate(() => {
    const square = document.querySelector('[data-square="41"]');
    /** @type {HTMLElement} */ (square).click();
  });
  await other.open("#games");
  await other.sees(other.page.locator(".entry"), "2 moves");
  await other.reload();
  await other.sees(other.page.locator(".entry"), "3 moves");
});

test("with the database full too there is a warning, until it has room", async (t) => {
  const { person, context } = await prepare(t);
  await context.addInitScript(fillDatabase);
  await person.open();
  await person.page.evaluate(() => localStorage.setItem("isFull", "yes"));
  await person.open(FINISHED);
  await person.control("review").waitFor();
  await person.open(ultimate(["00"]));
  await person.play("04");
  await person.fillStorage();
  await person.play("40");
  await person.sees(person.panel, "storage is full");
  await person.page.evaluate(() => localStorage.setItem("isFull", ""));
  await person.panel.getByText("storage is full").waitFor({ state: "detached" });
  await person.open("#games");
  await person.reload();
  await person.sees(person.page.locator(".entry"), "3 moves");
  assert.equal(await person.page.locator(".entry").count(), 2);
});

test("a database that does not open is reported, and loses nothing", async (t) => {
  const { person, newTab } = await prepare(t);
  await person.open(FINISHED);
  await person.open(ultimate(["00"]));
  await person.play("04");
  await shelved(person);
  const refused = await newTab();
  await refused.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  await refused.open();
  await refused.sees(refused.page.locator(".page"), "older games");
  await person.open("#games");
  await person.reload();
  assert.equal(await person.page.locator(".entry").count(), 2);
});

test("the browser is asked to keep the games, and a backup is offered if it will not", async (t) => {
  const { person, context } = await prepare(t);
  await context.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => person.page.evaluate(() => sessionStorage.asked);
  await person.open(ultimate([]));
  assert.equal(await asked(), undefined);
  await person.play("44", "40");
  assert.equal(await asked(), "1");
  await person.open("#games");
  assert.match(await person.download(() => person.press("back-up-now")), /44 40/);
});
