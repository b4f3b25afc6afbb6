// Every screen: that axe-core finds no violation, and that what must be in view is.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/browser.js";
import { tour } from "./support/screens.js";
import { prepare } from "./support/visit.js";

/** What needs no scrolling, wherever it is on the screen. */
const IN_VIEW = [
  "header .button",
  ".footer",
  ".status > *",
  ".live",
  ".steps",
  ".panel .seats",
  ".panel .heading + .card",
  ".panel .items > .card + .buttons",
  ".sheet > .buttons",
  ".notice",
];

/**
 * Runs in the page, and names what is cut off by the screen or by something round it.
 * @param {string[]} selectors
 */
function outOfView(selectors) {
  const isCut = (/** @type {Element} */ element) => {
    const box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (outer !== document.body && getComputedStyle(outer).overflowY === "visible") continue;
      const { top, bottom, left, right } = outer.getBoundingClientRect();
      const beyond = [top - box.top, box.bottom - bottom, left - box.left, box.right - right];
      if (Math.max(...beyond) > 1) return true;
    }
    return false;
  };
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const cut = selectors.filter((it) => all(it).some((one) => one.checkVisibility() && isCut(one)));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...cut, "the page"] : cut;
}

/** @param {import("playwright-core").Page} page */
async function violations(page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [name, device, colorScheme] of /** @type {const} */ ([
  ["a desktop", DESKTOP, "light"],
  ["a phone", PHONE, "dark"],
  ["a phone on its side", PHONE_ON_ITS_SIDE, "light"],
])) {
  test(`every screen is accessible and fits on ${name}`, async (t) => {
    const { person } = await prepare(t, { ...device, colorScheme });
    const { page } = person;
    /** @type {string[]} */
    const faults = [];
    const places = new Set();
    await tour(person, async (screen) => {
      await page.evaluate(() => document.fonts.ready);
      const cut = (await page.evaluate(outOfView, IN_VIEW)).map((it) => `${it} is cut off`);
      faults.push(...[...cut, ...(await violations(page))].map((it) => `${screen}: ${it}`));
      for (const board of await page.locator(".live").all()) {
        places.add(JSON.stringify(await board.boundingBox()));
      }
    });
    assert.deepEqual(faults, []);
    assert.equal(places.size, 1, "the board has shifted");
  });
}
